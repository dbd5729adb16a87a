package io.github.ocs4j.machine.standin.math;

import io.github.ocs4j.machine.standin.exec.Calls;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Library;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** The six mathematics libraries, which have the same offsets in each format. Results are rounded to nearest. */
public final class MathCalls {
    private static final int OVERFLOW = 2;
    private static final int ZERO = 4;
    private static final int NEGATIVE = 8;

    private final Guest g;
    private final Calls calls;
    private final Real real;

    private MathCalls(Exec exec, Real real, Library basic, Library transcendental) {
        g = exec.guest;
        calls = exec.calls;
        this.real = real;
        defineBasic(basic);
        defineTranscendental(transcendental);
    }

    public static void define(Exec exec) {
        new MathCalls(exec, Real.FFP, Library.MATHFFP, Library.MATHTRANS);
        new MathCalls(exec, Real.SINGLE, Library.MATHIEEESINGBAS, Library.MATHIEEESINGTRANS);
        new MathCalls(exec, Real.DOUBLE, Library.MATHIEEEDOUBBAS, Library.MATHIEEEDOUBTRANS);
    }

    private void defineBasic(Library library) {
        calls.function(library, -30, () -> (int) operand(0)); // Fix
        calls.procedure(library, -36, () -> result(g.d(0))); // Flt
        calls.procedure(library, -42, this::compare);
        calls.function(library, -48, () -> (int) Math.signum(operand(real == Real.FFP ? 1 : 0))); // Tst
        unary(library, -54, Math::abs);
        unary(library, -60, x -> -x);
        binary(library, -66, (x, y) -> x + y);
        binary(library, -72, (x, y) -> x - y);
        binary(library, -78, (x, y) -> x * y);
        binary(library, -84, this::divide);
        unary(library, -90, Math::floor);
        unary(library, -96, Math::ceil);
    }

    private void defineTranscendental(Library library) {
        unary(library, -30, StrictMath::atan);
        unary(library, -36, StrictMath::sin);
        unary(library, -42, StrictMath::cos);
        unary(library, -48, StrictMath::tan);
        unary(library, -54, this::sinCos);
        unary(library, -60, StrictMath::sinh);
        unary(library, -66, StrictMath::cosh);
        unary(library, -72, StrictMath::tanh);
        unary(library, -78, StrictMath::exp);
        unary(library, -84, StrictMath::log);
        binary(library, -90, StrictMath::pow);
        unary(library, -96, StrictMath::sqrt);
        calls.function(library, -102, () -> (int) Real.SINGLE.encode(operand(0))); // Tieee
        calls.procedure(library, -108, () -> result(Real.SINGLE.decode(g.d(0)))); // Fieee
        unary(library, -114, StrictMath::asin);
        unary(library, -120, StrictMath::acos);
        unary(library, -126, StrictMath::log10);
    }

    private void unary(Library library, int offset, DoubleUnaryOperator function) {
        calls.procedure(library, offset, () -> result(function.applyAsDouble(operand(0))));
    }

    private void binary(Library library, int offset, DoubleBinaryOperator function) {
        calls.procedure(library, offset, () -> result(function.applyAsDouble(operand(0), operand(1))));
    }

    private double divide(double dividend, double divisor) {
        if (real == Real.FFP && divisor == 0) {
            throw g.crash("the program crashed: division by zero in SPDiv");
        }
        return dividend / divisor;
    }

    private double sinCos(double angle) {
        int address = real == Real.FFP ? g.d(1) : g.a(0);
        long cosine = real.encode(StrictMath.cos(angle));
        if (real == Real.DOUBLE) {
            g.set32(address, (int) (cosine >> 32));
            address += 4;
        }
        g.set32(address, (int) cosine);
        return StrictMath.sin(angle);
    }

    /** The flags compare the first operand with the second. SPCmp's result, as documented, is the other way round. */
    private void compare() {
        int order = operand(0) > operand(1) ? 1 : operand(0) < operand(1) ? -1 : 0;
        g.result(order);
        g.cpu.setD(0, real == Real.FFP ? -order : order);
    }

    private double operand(int index) {
        return real.operand(g, index);
    }

    private void result(double value) {
        long bits = real.encode(value);
        if (real == Real.DOUBLE) {
            g.cpu.setD(1, (int) bits);
        }
        g.cpu.setD(0, (int) (real == Real.DOUBLE ? bits >> 32 : bits));
        double stored = real.decode(bits);
        int flags = (stored < 0 ? NEGATIVE : 0) | (stored == 0 ? ZERO : 0) | (real.overflows(value) ? OVERFLOW : 0);
        g.cpu.setSr((g.cpu.sr() & ~0x0F) | flags);
    }
}
