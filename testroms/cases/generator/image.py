"""The memory layout of a case, and the ROM that carries it."""

import random
import struct
import subprocess
import tempfile
from pathlib import Path

COPPER, SPRITES, SOURCES, CODE = 0x1000, 0x9000, 0xC000, 0xE000
PLANES, PLANE_STRIDE, IMAGE_END = 0x10000, 0x5400, 0x30000
RESULTS, RESULTS_END = 0x30000, 0x40000
NO_SPRITE = 0x0FE0

COPCON, BLTCON0, BLTCON1, BLTAFWM, BLTALWM = 0x2E, 0x40, 0x42, 0x44, 0x46
BLTCPT, BLTBPT, BLTAPT, BLTDPT, BLTSIZE = 0x48, 0x4C, 0x50, 0x54, 0x58
BLTCMOD, BLTBMOD, BLTAMOD, BLTDMOD = 0x60, 0x62, 0x64, 0x66
BLTCDAT, BLTBDAT, BLTADAT = 0x70, 0x72, 0x74
COP1LC, COP2LC, COPJMP1, COPJMP2 = 0x80, 0x84, 0x88, 0x8A
DIWSTRT, DIWSTOP, DDFSTRT, DDFSTOP = 0x8E, 0x90, 0x92, 0x94
DMACON, CLXCON, INTENA, INTREQ, AUD0LC = 0x96, 0x98, 0x9A, 0x9C, 0xA0
BPL1PT, BPLCON0, BPLCON1, BPLCON2, BPL1MOD, BPL2MOD = 0xE0, 0x100, 0x102, 0x104, 0x108, 0x10A
BPL1DAT, SPR0PT, SPR0POS, COLOR00 = 0x110, 0x120, 0x140, 0x180

LOADER = """
        .word   0x1111, 0x4ef9
        .long   start
start:  lea     0x80000,sp
        move.b  #3,0xbfe201             | overlay off
        move.b  #2,0xbfe001
        lea     0xdff000,a6
        move.w  #0x7fff,0x96(a6)
        move.w  #0x7fff,0x9a(a6)
        move.w  #0x7fff,0x9c(a6)
        lea     0xfd0000,a0             | copy the chip image to address 0
        suba.l  a1,a1
        move.w  #0x30000/32-1,d7
1:      movem.l (a0)+,d0-d6/a2
        movem.l d0-d6/a2,(a1)
        lea     32(a1),a1
        dbf     d7,1b
        move.w  #0x10000/4-1,d7         | clear the result area
2:      clr.l   (a1)+
        dbf     d7,2b
        move.w  #2,0x2e(a6)
        move.l  #0x0ff0,0x80(a6)        | an empty list, so the case starts at a frame's top
        move.w  d0,0x88(a6)
        move.w  #0x8280,0x96(a6)
        move.l  #0x1000,0x80(a6)
"""


def assemble(source, address):
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        (work / "a.s").write_text(source)
        for command in (
            "as -m68000 --register-prefix-optional -o a.o a.s",
            f"ld -Ttext={address:#x} -e 0 --oformat binary -o a.bin a.o",
        ):
            subprocess.run(f"m68k-linux-gnu-{command}".split(), cwd=work, check=True)
        return (work / "a.bin").read_bytes()


class Case:
    """A chip RAM image under construction, with its Copper list and optional 68000 code."""

    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.ram = bytearray(IMAGE_END)
        self.list = []
        self.wrapped = False
        self.sprite_top = SPRITES
        self.rom_code = "1: stop #0x2700\n bra.s 1b\n"
        self.uses_cpu = False
        self.disk = None
        self.poke(0x0FF0, [0xFFFF, 0xFFFE])
        self.ram[SOURCES:CODE] = (self.rng.randbytes(514) * 16)[: CODE - SOURCES]
        for plane in range(6):
            start = PLANES + plane * PLANE_STRIDE
            self.ram[start : start + PLANE_STRIDE] = (self.rng.randbytes(122) * 177)[:PLANE_STRIDE]

    def poke(self, address, words):
        struct.pack_into(f">{len(words)}H", self.ram, address, *(w & 0xFFFF for w in words))

    def here(self):
        return COPPER + 2 * len(self.list)

    def move(self, register, value):
        self.list += [register, value]

    def pointer(self, register, address):
        self.move(register, address >> 16)
        self.move(register + 2, address)

    def wait(self, v, h=0):
        if v > 255 and not self.wrapped:
            self.list += [0xFFDF, 0xFFFE]
            self.wrapped = True
        self.list += [(v & 255) << 8 | h & 0xFE | 1, 0xFFFE]

    def wait_blitter(self):
        self.list += [0x0001, 0x0000, 0x0001, 0x0000]

    def colour(self, index=0):
        self.move(COLOR00 + 2 * index, self.rng.randrange(1, 4096))

    def plane_pointers(self):
        for plane in range(6):
            self.pointer(BPL1PT + 4 * plane, PLANES + plane * PLANE_STRIDE)

    def mode(self, planes, hires=False, extra=0):
        self.move(BPLCON0, hires << 15 | planes << 12 | 0x200 | extra)
        self.move(DDFSTRT, 0x3C if hires else 0x38)
        self.move(DDFSTOP, 0xD4 if hires else 0xD0)

    def any_mode(self):
        hires = self.rng.random() < 0.35
        self.mode(self.rng.randint(0, 4 if hires else 6), hires)

    def prologue(self, sprites=()):
        """Restores every register that a case touches, so that each frame equals the last."""
        self.move(DMACON, 0x040F)
        self.move(DMACON, 0x8360)
        for number in range(8):
            self.pointer(SPR0PT + 4 * number, sprites[number] if sprites else NO_SPRITE)
        self.mode(0)
        for register, value in (
            (BPLCON1, 0), (BPLCON2, 0x24), (BPL1MOD, 0), (BPL2MOD, 0),
            (DIWSTRT, 0x2C81), (DIWSTOP, 0x2CC1), (COLOR00, 0),
        ):
            self.move(register, value)
        for plane in range(1, 6):
            self.move(BPL1DAT + 2 * plane, 0)
        for index in range(1, 32):
            self.colour(index)
        self.plane_pointers()

    def sprite_list(self, boxes):
        """Stores one channel's (x, y, height, attached) sprites and returns their address."""
        words = []
        for x, y, height, attached in boxes:
            words += sprite_control(x, y, height, attached)
            words += [self.rng.getrandbits(16) for _ in range(2 * height)]
        address = self.sprite_top
        self.poke(address, words + [0, 0])
        self.sprite_top += 2 * len(words) + 4
        assert self.sprite_top <= SOURCES
        return address

    def chip_image(self):
        assert self.here() + 4 <= SPRITES
        self.poke(COPPER, self.list + [0xFFFF, 0xFFFE])
        return bytes(self.ram)

    def rom(self):
        return assemble(LOADER + self.rom_code, 0xFC0000).ljust(0x10000, b"\0") + self.chip_image()[
            :-16
        ] + bytes(b for vector in range(24, 32) for b in (0, vector))


def sprite_control(x, y, height, attached=False):
    stop = y + height
    return [
        (y & 255) << 8 | x >> 1,
        (stop & 255) << 8 | attached << 7 | y >> 8 << 2 | stop >> 8 << 1 | x & 1,
    ]
