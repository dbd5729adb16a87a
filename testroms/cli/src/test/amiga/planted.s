| A small game that is correct while `mistake` is 0. Each other number plants one mistake, and a comment
| "N RULE" marks the line that the checks must blame for it. Mistakes 30 to 33, 39 and 40 break no rule.
	.include "hunk.i"

	.macro	unless number,label
	cmp.w	#\number,d7
	bne	\label
	.endm

	.macro	when number,label
	cmp.w	#\number,d7
	beq	\label
	.endm

	begin
	bra.s	setup
mistake: .word	0

setup:	move.w	mistake(pc),d7
	move.l	4,a6
	move.l	#400,d0
	moveq	#2,d1
	jsr	-198(a6)			| AllocMem
	move.l	d0,a4
	unless	26,1f
	move.l	a4,a1
	move.l	#400,d0
	jsr	-210(a6)			| FreeMem
1:	unless	39,1f
	lea	graphics(pc),a1
	jsr	-408(a6)			| OldOpenLibrary
	move.l	d0,a6
2:	move.l	a4,a1
	move.l	#400,d0
	moveq	#1,d1
	jsr	-300(a6)			| BltClear
	jsr	-270(a6)			| WaitTOF
	bra.s	2b
graphics: .asciz "graphics.library"
	.even
1:	lea	CUSTOM,a6
	move.w	#0x7fff,INTENA(a6)
	move.w	#0x7fff,DMACON(a6)
	lea	screen(pc),a0
	move.l	a0,d0
	unless	7,1f
	addq.l	#1,d0
1:	unless	8,1f
	add.l	#0xc00000,d0
1:	lea	planes(pc),a0
	when	9,1f
	move.w	d0,6(a0)			| 7 odd-pointer
	swap	d0
	move.w	d0,2(a0)			| 8 pointer-outside-chip-ram
1:	unless	10,1f
	move.w	2(a0),BPL1PTH(a6)
	move.w	6(a0),BPL1PTL(a6)		| 10 pointer-not-refreshed
	move.w	#NOOP,(a0)
	move.w	#NOOP,4(a0)
1:	unless	14,1f
	move.w	#NOOP,modulo-planes(a0)
1:	unless	15,1f
	move.l	#0,ending-planes(a0)
1:	unless	16,1f
	move.w	#BLTCON0,sky-planes(a0)
1:	unless	38,1f
	move.w	2(a0),BPL1PTH(a6)
	move.w	6(a0),BPL1PTL(a6)
	move.l	#0x00400000,(a0)
	move.w	#0x1200,BPLCON0(a6)
	move.l	#0x00020fff,COLOR00(a6)
1:	unless	17,1f
	move.w	#0x1007,ground-planes(a0)
1:	unless	25,1f
	move.w	#NOOP,ink-planes(a0)
1:	lea	copper(pc),a0
	move.l	a0,COP1LC(a6)
	lea	vblank(pc),a0
	sub.l	a1,a1
	move.l	a0,0x6c(a1)
	move.l	#-1,BLTAFWM(a6)
	move.w	#0x83c0,DMACON(a6)
	unless	3,1f
	move.w	#0x0040,DMACON(a6)
1:	unless	22,1f
	move.w	#0x8020,DMACON(a6)		| 22 pointer-not-refreshed
1:	lea	wave(pc),a0
	move.l	a0,AUD0LC(a6)			| 27 register-never-set
	move.w	#2,AUD0LEN(a6)
	when	27,1f
	move.w	#2000,AUD0PER(a6)
1:	move.w	#64,AUD0VOL(a6)
	unless	32,1f
	move.w	#16,AUD0VOL(a6)
1:	move.w	#0x8001,DMACON(a6)
	move.w	#0xc020,INTENA(a6)
	unless	28,1f
	move.w	#0x8040,INTENA(a6)
1:	unless	29,1f
	sub.l	a0,a0
	move.b	d7,4000(a0)			| 29 null-write
1:	unless	34,1f
	sub.l	a0,a0
	clr.l	12(a0)				| 34 null-write
1:	unless	35,1f
	lea	40,a0
	move.w	d7,(a0)				| 35 null-write
1:	unless	36,1f
	move.w	#0x4afc,0x7fff0
	pea	0x20000
	rts					| 36 crash
1:	unless	37,1f
	move.l	#0x4e714afc,(a4)
	jsr	(a4)				| 37 crash
1:	moveq	#0,d6

main:	bsr	await
turn:	addq.w	#1,d6
	bsr	sprites
	bsr	clear
	bsr	draw
	bsr	think
	bra.s	main

await:	move.w	ticks(pc),d0
1:	cmp.w	ticks(pc),d0
	beq.s	1b
	rts

waitblit:
	btst	#6,DMACONR(a6)
	bne.s	waitblit
	rts

| Clears d0 as BLTSIZE at a0.
wipe:	bsr.s	waitblit
	move.l	#0x01000000,BLTCON0(a6)
	move.w	#0,BLTDMOD(a6)
	move.l	a0,BLTDPT(a6)
	move.w	d0,BLTSIZE(a6)			| 3 blitter-dma-off, 4 blit-over-copper, 5 blit-over-code, 6 blit-past-allocation, 23 null-write, 24 blit-past-allocation, 26 blit-past-allocation
	rts

clear:	move.l	a4,a0
	moveq	#10,d0
	unless	6,1f
	moveq	#11,d0
1:	lsl.w	#6,d0
	add.w	#20,d0
	bsr.s	wipe
	cmp.w	#3,d6
	bne.s	2f
	moveq	#64+2,d0
	lea	sky(pc),a0
	when	4,3f
	lea	spare(pc),a0
	when	5,3f
	sub.l	a0,a0
	unless	23,2f
3:	bsr.s	wipe
2:	lea	screen(pc),a0
	move.w	#256*64+20,d0
	unless	24,wipe
	add.w	#64,d0
	bra.s	wipe

draw:	unless	2,1f
	move.w	screen+10000(pc),d0		| 2 blit-result-early
1:	when	1,1f
	bsr	waitblit
1:	move.l	#0x09f00000,BLTCON0(a6)		| 1 blitter-busy-write
	move.w	#0,BLTAMOD(a6)
	moveq	#38,d0
	unless	30,1f
	moveq	#36,d0
1:	move.w	d0,BLTDMOD(a6)
	lea	ship(pc),a0
	move.l	a0,BLTAPT(a6)
	lea	screen+20(pc),a0
	moveq	#127,d0
	and.w	d6,d0
	mulu	#40,d0
	add.l	d0,a0
	move.l	a0,BLTDPT(a6)
	move.w	#8*64+1,BLTSIZE(a6)
	bra	waitblit

think:	lea	score(pc),a0
	unless	18,1f
	sub.l	a0,a0
1:	move.w	d6,0x12(a0)			| 18 null-write
	unless	11,1f
	clr.w	BPLCON1(a6)			| 11 write-only-read
1:	unless	12,1f
	move.w	#0x20,INTREQR(a6)		| 12 read-only-write
1:	unless	13,1f
	move.b	#0x0f,COLOR00+1(a6)		| 13 byte-write
1:	unless	21,1f
	cmp.w	#5,d6
	bne.s	1f
	move.w	1(a0),d0			| 21 crash
1:	unless	33,1f
	cmp.w	#5,d6
stuck:	beq.s	stuck
1:	unless	31,spare
	cmp.w	#10,d6
	blt.s	spare
ponder:	move.w	#12000,d0
1:	dbf	d0,1b
spare:	nop
	nop
	rts

| From number 40 on, channel 0 shows an arrow twice, and channel 1 a ball.
sprites: cmp.w	#40,d7
	blt	3f
	lea	arrowend(pc),a0
	unless	42,1f
	move.l	#0x10401100,(a0)
1:	lea	nothing(pc),a0
	unless	41,1f
	sub.l	a0,a0
1:	lea	SPR0PT+8(a6),a1
	moveq	#5,d0
2:	move.l	a0,(a1)+			| 41 null-sprite-pointer
	dbf	d0,2b
	lea	ball(pc),a0
	unless	43,1f
	move.l	#0x9c60a100,arrowagain-ball(a0)
1:	move.l	a0,SPR0PT+4(a6)
	lea	arrow(pc),a0
	move.l	a0,SPR0PT(a6)			| 42 sprite-runaway, 43 sprite-runaway
	move.w	#0x24,BPLCON2(a6)
	move.l	#0x0f000ff0,COLOR17(a6)
	move.w	#0x0fff,COLOR17+4(a6)
	move.w	#0x8020,DMACON(a6)
3:	rts

vblank:	move.l	a0,-(sp)			| 19 interrupt-not-acknowledged, 20 interrupt-changes-register, 28 interrupt-not-acknowledged
	lea	ticks(pc),a0
	addq.w	#1,(a0)
	when	19,1f
	move.w	#0x20,INTREQ(a6)
1:	unless	20,1f
	moveq	#-1,d0
1:	move.l	(sp)+,a0
	rte

ticks:	.word	0
score:	.space	32
wave:	.byte	100,100,-100,-100
copper:	.word	DIWSTRT,0x2c81, DIWSTOP,0x2cc1, DDFSTRT,0x38, DDFSTOP,0xd0, BPLCON1,0
modulo:	.word	BPL1MOD,0
planes:	.word	BPL1PTH,0, BPL1PTL,0
depth:	.word	BPLCON0,0x1200, COLOR00,0x002
ink:	.word	COLOR01,0xfff, 0x8007,0xfffe
sky:	.word	COLOR00,0x025
ground:	.word	0xf007,0xfffe, COLOR00,0x250
ending:	.word	0xffff,0xfffe
arrow:	.word	0x4060,0x4200, 0x0180,0, 0x03c0,0
arrowagain: .word 0x9c60,0x9e00, 0x0180,0, 0x03c0,0
arrowend: .word	0,0
	.word	0x5555,0x5555, 0x5555,0x5555
ball:	.word	0xc080,0xc100, 0x07e0,0
nothing: .word	0,0
screen:	.space	40*256
ship:	.word	0x0180,0x03c0,0x03c0,0x1998,0x3ffc,0x7ffe,0xe667,0x4242
	.space	64
	finish
