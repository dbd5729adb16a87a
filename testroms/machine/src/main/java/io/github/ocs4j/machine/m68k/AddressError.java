package io.github.ocs4j.machine.m68k;

/** Abandons an instruction at an odd address. Each core reuses one, so a fault allocates nothing. */
final class AddressError extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Bits of the frame's status word, beside the function code. */
    static final int READ = 0x10;

    static final int NOT_INSTRUCTION = 0x08;

    int address;
    int status;
    int pc;

    AddressError() {
        super(null, null, false, false);
    }

    AddressError at(int address, int status, int pc) {
        this.address = address;
        this.status = status;
        this.pc = pc;
        return this;
    }
}
