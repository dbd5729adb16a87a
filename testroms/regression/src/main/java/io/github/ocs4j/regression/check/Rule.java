package io.github.ocs4j.regression.check;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;

/** A kind of mistake. More may be added. */
public enum Rule {
    /** A blitter register is written while a blit runs. */
    BLITTER_BUSY_WRITE("The blitter works in these registers, so the running blit is damaged whenever the CPU"
            + " gets there first; wait for BBUSY to clear."),
    /** The CPU uses a word of a blit's destination before the blit ends. */
    BLIT_RESULT_EARLY("The CPU and the blitter race for the word, so the result changes with the CPU's speed and the"
            + " DMA load; wait for BBUSY to clear."),
    /** A blit is started and never gets DMA. */
    BLITTER_DMA_OFF("Without DMAEN and BLTEN in DMACON a blit never ends, and a wait for it hangs."),
    /** A blit destroys a Copper list that is in use. */
    BLIT_OVER_COPPER("The Copper runs whatever the blit left there, so the display breaks from that point on."),
    /** A blit destroys code. */
    BLIT_OVER_CODE("The CPU runs whatever the blit left there, which usually ends in a Guru Meditation."),
    /** A blit leaves the memory that it was meant for. */
    BLIT_PAST_ALLOCATION("What lies next to a buffer differs from one machine to the next, and the blit destroys it."),
    /** DMA uses a pointer that was given an odd address. */
    ODD_POINTER("DMA moves whole words and drops bit 0, so it uses the byte before the one that was meant."),
    /** DMA uses a pointer that was given an address outside chip RAM. */
    POINTER_OUTSIDE_CHIP_RAM("DMA reaches only chip RAM and drops the high bits, so it uses unrelated memory on any"
            + " machine with other RAM."),
    /** A bitplane is shown from address 0. */
    NULL_PLANE_POINTER("The screen shows the exception vectors and the system's memory."),
    /** A sprite is fetched from address 0. */
    NULL_SPRITE_POINTER("Address 0 is not zero on every machine, and a stripe of garbage then shows; point an unused"
            + " sprite at two zero words."),
    /** A sprite's DMA runs on into what is not part of its list. */
    SPRITE_RUNAWAY("DMA takes the words after a sprite for its next position, and shows what follows them; end a"
            + " sprite with two zero words."),
    /** A frame starts with a plane or sprite pointer where the last one left it. */
    POINTER_NOT_REFRESHED("DMA advances these pointers, so one that is not written in every frame walks through"
            + " memory and shows garbage."),
    /** The CPU reads a write-only register or a strobe. */
    WRITE_ONLY_READ("Such a read returns garbage and also writes garbage to the register, or fires the strobe; on a"
            + " 68000, CLR, OR and BSET all read first."),
    /** A read-only register is written. */
    READ_ONLY_WRITE("The write does nothing; the registers that can be written have addresses of their own."),
    /** The CPU writes one byte of a register. */
    BYTE_WRITE("Registers take whole words, so a 68000 writes the byte to both halves, and other CPUs may not."),
    /** The display, a blit or a sample depends on a register that the program never writes. */
    REGISTER_NEVER_SET("It holds whatever the system or the last program left, which differs between machines."),
    /** The Copper runs what is not a list. */
    COPPER_RUNAWAY("The Copper takes whatever is in memory for instructions, and can write any register; end a list"
            + " with $FFFF,$FFFE."),
    /** The Copper halts on a MOVE to a register that it may not write. */
    COPPER_FORBIDDEN_MOVE("The Copper stops there until the next frame, so the rest of the list is not run."),
    /** A WAIT is for a line well above that of the WAIT before it. */
    COPPER_WAIT_PASSED("The WAIT ends at once, so what follows comes on the wrong line; lines from 256 need"
            + " $FFDF,$FFFE first."),
    /** Memory is written through a null pointer. */
    NULL_WRITE("Low memory holds ExecBase, the exception vectors and the system's own data, so the machine crashes"
            + " later, far from the cause."),
    /** An interrupt handler returns with its request still set. */
    INTERRUPT_NOT_ACKNOWLEDGED("The interrupt is taken again at once, so the main program never runs; clear its bit"
            + " in INTREQ, and read a CIA's ICR."),
    /** An interrupt handler changes a register that the interrupted code goes on to use. */
    INTERRUPT_CHANGES_REGISTER("The main program then goes wrong at random, whenever the interrupt comes at that"
            + " point; save and restore it with MOVEM."),
    /** The program takes an exception that it has no handler for. */
    CRASH("A real machine shows a Guru Meditation.");

    private final String why;

    Rule(String why) {
        this.why = why;
    }

    /** Returns the name that findings and settings files use, such as {@code odd-pointer}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns one sentence on why it matters on a real machine. */
    public String why() {
        return why;
    }

    /**
     * Returns the rule of an {@link #id}.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static Rule of(String id) {
        for (Rule rule : values()) {
            if (rule.id().equalsIgnoreCase(id.strip())) {
                return rule;
            }
        }
        throw new IllegalArgumentException("there is no rule \"" + id + "\"; there are "
                + Arrays.stream(values()).map(Rule::id).collect(Collectors.joining(", ")));
    }
}
