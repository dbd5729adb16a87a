"""Families that run once and record what they read: interlace, nested interrupts and the disk. Only their results are judged."""

from image import *  # noqa: F403
from reports import MACROS, cpu

SYSTEMS = {}


def system(function):
    SYSTEMS[function.__name__.replace("_", "-")] = function
    return function


@system
def system_interlace(c):
    """LOF and the last line of each field, while LACE is switched and VPOSW is written."""
    code = " move.w #0x80,0x96(a6)\n"
    for _ in range(12):
        code += " line 100\n " + c.rng.choice([
            "move.w #0x204,0x100(a6)", "move.w #0x204,0x100(a6)", "move.w #0x200,0x100(a6)",
            "move.w #0x8000,0x2a(a6)", "move.w #0,0x2a(a6)", "nop",
        ]) + """
        line 250
        moveq   #0,d1
1:      move.l  4(a6),d0
        lsr.l   #8,d0
        andi.w  #0x1ff,d0
        cmp.w   d1,d0                   | the highest line before the counter falls
        bls.s   2f
        move.w  d0,d1
2:      cmpi.w  #200,d0
        bhi.s   1b
        cmpi.w  #300,d1                 | the two halves of a read can straddle line 256
        bcs.s   1b
        move.w  d1,(a5)+
        line 5
        move.w  4(a6),(a5)+
"""
    cpu(c, code)


@system
def system_interrupts(c):
    """The blitter and the Copper ask for interrupts of every level. Each handler records its level."""
    c.uses_cpu = True
    c.prologue()
    for v in range(0x30, 0xF0, 12):
        c.wait(v, c.rng.randrange(0x20, 0xC0))
        for register, value in (BLTCON0, 0x0100), (BLTCON1, 0), (BLTDMOD, 0):
            c.move(register, value)
        c.pointer(BLTDPT, RESULTS + 0x8000)
        c.move(BLTSIZE, 1 << 6 | c.rng.randint(1, 60))
        for _ in range(3):
            c.wait(v + c.rng.randrange(2), c.rng.randrange(0x20, 0xD0))
            c.move(INTREQ, 0x8000 | 1 << c.rng.choice([0, 2, 3, 4, 7, 11, 13]))
    handlers = "".join(
        f"level{level}: move.w #{mask},0x9c(a6)\n move.w #{level},(a5)+\n rte\n"
        for level, mask in enumerate([0x0007, 0x0008, 0x0070, 0x0780, 0x1800, 0x2000], 1)
    )
    vectors = "".join(f" move.l #level{level},{0x60 + 4 * level}.w\n" for level in range(1, 7))
    c.rom_code = MACROS + vectors + """
        move.w  #0xffdf,0x9a(a6)
1:      lea     0x30000,a5
        move.w  #0x7fff,0x9c(a6)
        move.w  #0x2000,sr
        line 300
        move.w  #0x2700,sr
        line 10
        bra.s   1b
""" + handlers


@system
def system_disk(c):
    """Reads a track with WORDSYNC, and records one sector's cells, and whether a short read takes its time."""
    side, sector = c.rng.randrange(2), c.rng.randrange(11)
    short = c.rng.randrange(100, 400)
    c.disk = c.rng.randbytes(2 * 11 * 512).ljust(901120, b"\0")
    read = lambda words: f"""
        move.l  #0x40000,0x20(a6)
        move.w  #0x1002,0x9c(a6)
        move.w  #{0x8000 | words},0x24(a6)
        move.w  #{0x8000 | words},0x24(a6)
1:      btst    #4,0x1e(a6)             | DSKSYN
        beq.s   1b
        move.b  #0,0xbfda00
        move.b  #0,0xbfd900
        move.b  #0,0xbfd800
1:      btst    #1,0x1f(a6)             | DSKBLK
        beq.s   1b
        move.w  #0x4000,0x24(a6)
"""  # noqa: E731
    cpu(c, f"""
        move.b  #0xff,0xbfd100
        move.b  #0xff,0xbfd300
        move.b  #0x7f,0xbfd100
        move.b  #{0x77 - 4 * side},0xbfd100     | motor on, DF0
1:      btst    #5,0xbfe001
        bne.s   1b
        move.w  #0x7f00,0x9e(a6)
        move.w  #0x9500,0x9e(a6)
        move.w  #0x4489,0x7e(a6)
        move.w  #0x8210,0x96(a6)
""" + read(7400) + f"""
        lea     0x40000,a0
1:      cmpi.w  #0x4489,(a0)+
        bne.s   1b
        cmpi.w  #0x4489,(a0)
        beq.s   1b
        move.w  2(a0),d0
        move.w  6(a0),d1
        andi.w  #0x5500,d0
        andi.w  #0x5500,d1
        add.w   d0,d0
        or.w    d1,d0
        cmpi.w  #{sector << 8},d0
        bne.s   1b
        move.w  #539,d2
2:      move.w  (a0)+,(a5)+
        dbf     d2,2b
""" + read(short) + f"""
        moveq   #0,d0
        move.b  0xbfd800,d0
        subi.w  #{short * 1136 // 2270 - 3},d0
        cmpi.w  #8,d0                   | a word takes 32 microseconds, or half a line
        scs     d0
        move.w  d0,(a5)+
""")
