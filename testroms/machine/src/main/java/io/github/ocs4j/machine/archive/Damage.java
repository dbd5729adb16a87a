package io.github.ocs4j.machine.archive;

/** Packed data makes no sense. The format's reader says where. */
final class Damage extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Damage(String problem) {
        super(problem);
    }

    static void unless(boolean sound, String problem) {
        if (!sound) {
            throw new Damage(problem);
        }
    }
}
