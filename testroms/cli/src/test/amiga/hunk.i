| Wraps a position-independent program in one code hunk for chip RAM, and names the registers.

	.macro	begin
	.section .header,"a"
	.long	0x3f3,0,1,0,0,0x40000000+(hunk_end-start)/4,0x3e9,(hunk_end-start)/4
	.text
start:
	.endm

	.macro	finish
	.balign	4
hunk_end:
	.section .trailer,"a"
	.long	0x3f2
	.endm

	CUSTOM=0xdff000
	DMACONR=0x002; VPOSR=0x004; INTREQR=0x01e; COPCON=0x02e; SERDAT=0x030
	BLTCON0=0x040; BLTCON1=0x042; BLTAFWM=0x044; BLTAPT=0x050; BLTDPT=0x054; BLTSIZE=0x058
	BLTAMOD=0x064; BLTDMOD=0x066; COP1LC=0x080; COPJMP1=0x088
	DIWSTRT=0x08e; DIWSTOP=0x090; DDFSTRT=0x092; DDFSTOP=0x094; DMACON=0x096; INTENA=0x09a; INTREQ=0x09c
	AUD0LC=0x0a0; AUD0LEN=0x0a4; AUD0PER=0x0a6; AUD0VOL=0x0a8
	BPL1PTH=0x0e0; BPL1PTL=0x0e2; BPLCON0=0x100; BPLCON1=0x102; BPLCON2=0x104; BPL1MOD=0x108
	SPR0PT=0x120; COLOR00=0x180; COLOR01=0x182; COLOR17=0x1a2; NOOP=0x1fe
