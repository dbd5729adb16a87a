| The ship with its missing wait put in.
	.include "hunk.i"
	begin

	lea	CUSTOM,a6
	move.w	#0x7fff,INTENA(a6)
	move.w	#0x7fff,DMACON(a6)
	lea	screen(pc),a0
	move.l	a0,d0
	lea	planes(pc),a0
	move.w	d0,6(a0)
	swap	d0
	move.w	d0,2(a0)
	lea	copper(pc),a0
	move.l	a0,COP1LC(a6)
	move.l	#-1,BLTAFWM(a6)
	move.w	#0x83c0,DMACON(a6)
	moveq	#0,d6

main:	bsr.s	wait_frame
	bsr.s	clear
	bsr.s	draw_ship
	addq.w	#4,d6
	and.w	#127,d6
	bra.s	main

wait_frame:
	move.l	VPOSR(a6),d0
	and.l	#0x1ff00,d0
	cmp.l	#300*256,d0
	bne.s	wait_frame
	rts

wait_blit:
	btst	#6,DMACONR(a6)
	bne.s	wait_blit
	rts

clear:	bsr.s	wait_blit
	move.l	#0x01000000,BLTCON0(a6)
	move.w	#0,BLTDMOD(a6)
	lea	screen(pc),a0
	move.l	a0,BLTDPT(a6)
	move.w	#256*64+20,BLTSIZE(a6)
	rts

draw_ship:
	move.w	d6,d0
	mulu	#40,d0
	lea	screen+18(pc),a0
	add.l	d0,a0
	lea	ship(pc),a1
	bsr.s	wait_blit
	move.l	a0,BLTDPT(a6)
	move.l	a1,BLTAPT(a6)
	move.l	#0x09f00000,BLTCON0(a6)
	move.w	#0,BLTAMOD(a6)
	move.w	#36,BLTDMOD(a6)
	move.w	#12*64+2,BLTSIZE(a6)
	rts

copper:	.word	DIWSTRT,0x2c81, DIWSTOP,0x2cc1, DDFSTRT,0x38, DDFSTOP,0xd0
planes:	.word	BPL1PTH,0, BPL1PTL,0, BPL1MOD,0
	.word	BPLCON0,0x1200, BPLCON1,0, COLOR00,0x124, COLOR01,0xfd4
	.word	0xffff,0xfffe
ship:	.long	0x20000004,0x700ff00e,0x781ff81e,0x7f3ffcfe,0x7ffc3ffe,0x3ff81ffc
	.long	0x0ff81ff0,0x01fc3f80,0x003ffc00,0x000ff000,0x0007e000,0x00018000
screen:	.space	40*256
	finish
