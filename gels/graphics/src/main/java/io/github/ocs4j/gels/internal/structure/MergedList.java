package io.github.ocs4j.gels.internal.structure;

/** Where MrgCop put one Copper list. */
public final class MergedList extends Structure {
    /** The buffers that hold it. */
    public final Object owner;

    public int start;
    public int count;

    public MergedList(Object owner) {
        super(null);
        this.owner = owner;
    }
}
