package io.github.ocs4j.machine.m68k;

/** The simplest instructions: they read one operand, change no more than a register and the flags, prefetch and idle. */
final class ToRegister {
    private ToRegister() {}

    static void execute(Core c, int form) {
        int size = Form.size(form);
        int ea = Form.source(form);
        int source = ea < 16 ? c.r[ea] : ea == Form.CONSTANT ? Form.constant(form) : Operands.read(c, ea, size);
        int register = Form.register(form);
        int old = c.r[register];
        int operation = Form.operation(form);
        c.r[register] = switch (operation) {
            case Form.MOVE -> Size.merge(old, c.test(source, size), size);
            case Alu.ADD -> Size.merge(old, Alu.add(c, old, source, size), size);
            case Alu.SUB -> Size.merge(old, Alu.subtract(c, old, source, size), size);
            case Form.COMPARE -> {
                Alu.compare(c, old, source, size);
                yield old;
            }
            case Form.TEST -> {
                c.test(source, size);
                yield old;
            }
            case Form.MOVE_ADDRESS -> Size.extend(source, size);
            case Form.ADD_ADDRESS -> old + Size.extend(source, size);
            case Form.SUBTRACT_ADDRESS -> old - Size.extend(source, size);
            case Form.COMPARE_ADDRESS -> {
                Alu.compare(c, old, Size.extend(source, size), Size.LONG);
                yield old;
            }
            default -> Size.merge(old, c.test(Alu.logic(operation, old, source), size), size);
        };
        c.prefetch();
        if (Form.idleClocks(form) != 0) {
            c.idle(Form.idleClocks(form));
        }
    }
}
