package io.github.ocs4j.machine.standin.exec;

/** What can be opened: the libraries, devices and resources of a stock Amiga. Snapshots need new ones to go last. */
public enum Library {
    EXEC("exec.library", 137, 632),
    EXPANSION("expansion.library", 27, 80),
    GRAPHICS("graphics.library", 176, 544),
    DOS("dos.library", 166, 72),
    INTUITION("intuition.library", 138, 96),
    UTILITY("utility.library", 45, 40),
    LAYERS("layers.library"),
    DISKFONT("diskfont.library"),
    ICON("icon.library"),
    MATHFFP("mathffp.library"),
    MATHTRANS("mathtrans.library"),
    MATHIEEESINGBAS("mathieeesingbas.library"),
    MATHIEEESINGTRANS("mathieeesingtrans.library"),
    MATHIEEEDOUBBAS("mathieeedoubbas.library"),
    MATHIEEEDOUBTRANS("mathieeedoubtrans.library"),
    GADTOOLS("gadtools.library"),
    KEYMAP("keymap.library"),
    WORKBENCH("workbench.library"),
    TRACKDISK("trackdisk.device", 6, 40),
    AUDIO("audio.device", 6, 40),
    INPUT("input.device", 7, 40),
    TIMER("timer.device", 11, 64),
    KEYBOARD("keyboard.device", 6, 40),
    GAMEPORT("gameport.device", 6, 40),
    CONSOLE("console.device", 12, 40),
    CIAA("ciaa.resource", 4, 124),
    CIAB("ciab.resource", 4, 124),
    POTGO("potgo.resource", 3, 40),
    MISC("misc.resource", 2, 40),
    DISK("disk.resource", 6, 148);

    /** The bytes of one entry of a jump table. */
    public static final int VECTOR = 6;

    public final String title;
    public final int vectors;
    final int baseSize;

    Library(String title) {
        this(title, 40, 64);
    }

    Library(String title, int vectors, int baseSize) {
        this.title = title;
        this.vectors = vectors;
        this.baseSize = baseSize;
    }

    public boolean isDevice() {
        return title.endsWith(".device");
    }

    boolean isResource() {
        return title.endsWith(".resource");
    }
}
