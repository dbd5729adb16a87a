package io.github.ocs4j.regression.gdb;

import io.github.ocs4j.core.Register;
import io.github.ocs4j.machine.Machine;
import io.github.ocs4j.machine.MachineException;
import io.github.ocs4j.machine.debug.Memories;
import io.github.ocs4j.machine.m68k.Cpu;
import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.slf4j.LoggerFactory;

/** Answers the packets of one connection. */
final class Session {
    private static final int REGISTERS = 18;
    private static final int SR = 16;
    private static final String FEATURES = "qXfer:features:read:target.xml:";
    private static final HexFormat HEX = HexFormat.of();

    private final Debuggee debuggee;
    private final Socket socket;
    private final Packets packets;
    private final Machine machine;
    private final Cpu cpu;
    private boolean crashIsShown;

    Session(Debuggee debuggee, Socket socket) throws IOException {
        this.debuggee = debuggee;
        this.socket = socket;
        packets = new Packets(socket.getInputStream(), socket.getOutputStream());
        machine = debuggee.monitor.machine();
        cpu = machine.cpu();
    }

    void serve() throws IOException {
        for (String packet = packets.read(); packet != null && !packet.equals("k"); packet = packets.read()) {
            String reply;
            try {
                reply = packet.isEmpty() ? "" : answer(packet);
            } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
                reply = "E01";
            }
            LoggerFactory.getLogger(Session.class).debug("GDB asks {} and gets {}", packet, reply);
            packets.write(reply);
            if (packet.equals("QStartNoAckMode")) {
                packets.stopAcknowledging();
            }
            if (packet.startsWith("D")
                    || packet.startsWith("vKill")
                    || reply.startsWith("W")
                    || reply.startsWith("X")) {
                return;
            }
        }
    }

    private String answer(String packet) throws IOException {
        String[] fields = packet.substring(1).split("[,:=;]", -1);
        return switch (packet.charAt(0)) {
            case '?' -> "S05";
            case 'H', 'T', 'D' -> "OK";
            case 'g' ->
                IntStream.range(0, REGISTERS)
                        .mapToObj(i -> HEX.toHexDigits(register(i)))
                        .collect(Collectors.joining());
            case 'G' -> {
                // The status register goes first, since it says which stack pointer A7 is.
                IntStream.concat(IntStream.of(SR), IntStream.range(0, REGISTERS))
                        .forEach(i -> setRegister(i, number(packet.substring(1 + 8 * i, 9 + 8 * i))));
                yield "OK";
            }
            case 'p' -> HEX.toHexDigits(register(number(fields[0])));
            case 'P' -> {
                setRegister(number(fields[0]), number(fields[1]));
                yield "OK";
            }
            case 'm' -> read(number(fields[0]), Math.min(number(fields[1]), Packets.MOST_BYTES / 2));
            case 'M' -> {
                machine.poke(number(fields[0]) & Memories.ADDRESS_BITS, HEX.parseHex(fields[2]));
                debuggee.noteEdit();
                yield "OK";
            }
            case 'Z', 'z' -> point(packet.charAt(0) == 'Z', number(fields[0]), number(fields[1]), number(fields[2]));
            case 'c', 's', 'C', 'S' -> resume(packet);
            case 'b' -> {
                crashIsShown = false;
                yield fields[0].matches("[cs]")
                        ? report(debuggee.backwards(packet.equals("bs"), this::isInterrupted))
                        : "";
            }
            default -> query(packet);
        };
    }

    private static int number(String hex) {
        return (int) Long.parseUnsignedLong(hex, 16);
    }

    private boolean isInterrupted() {
        return packets.isInterrupted(socket);
    }

    private int register(int number) {
        Objects.checkIndex(number, REGISTERS);
        return number < 8
                ? cpu.d(number)
                : number < SR ? cpu.a(number - 8) : number == SR ? cpu.sr() : debuggee.monitor.nextPc();
    }

    private void setRegister(int number, int value) {
        // Setting the PC refills the prefetch queue, which takes time.
        if (value == register(number)) {
            return;
        }
        if (number < 8) {
            cpu.setD(number, value);
        } else if (number < SR) {
            cpu.setA(number - 8, value);
        } else if (number == SR) {
            cpu.setSr(value & 0xFFFF);
        } else {
            cpu.setPc(value);
        }
        debuggee.noteEdit();
        crashIsShown = false;
    }

    /** A custom register reads as what it holds, even a write-only one, and nothing is changed by looking. */
    private String read(int start, int length) {
        StringBuilder hex = new StringBuilder();
        for (int i = 0; i < length; i++) {
            int address = start + i & Memories.ADDRESS_BITS;
            Register register = address >> 9 == Register.BASE >> 9 ? Register.at(address & 0x1FE) : null;
            int value = register == null
                    ? machine.peekByte(address)
                    : machine.chipset().inspect().peek(register) >> (address % 2 == 0 ? 8 : 0);
            hex.append(HEX.toHexDigits((byte) value));
        }
        return hex.toString();
    }

    private String point(boolean insert, int type, int where, int length) {
        int address = where & Memories.ADDRESS_BITS;
        if (type > 4) {
            return "";
        }
        if (type < 2) {
            change(debuggee.breakpoints, address, insert);
        } else {
            change(debuggee.watchpoints, new Debuggee.Watchpoint(address, length, type != 2, type != 3), insert);
        }
        return "OK";
    }

    private static <T> void change(Collection<T> points, T point, boolean insert) {
        if (insert) {
            points.add(point);
        } else {
            points.remove(point);
        }
    }

    private String resume(String packet) throws IOException {
        if (crashIsShown) {
            return "X0b";
        }
        if (Character.isLowerCase(packet.charAt(0)) && packet.length() > 1) {
            setRegister(REGISTERS - 1, number(packet.substring(1)));
        }
        return report(debuggee.forwards(Character.toLowerCase(packet.charAt(0)) == 's', this::isInterrupted));
    }

    private String report(Debuggee.Stop stop) throws IOException {
        return switch (stop.reason()) {
            case STEPPED -> "S05";
            case BREAKPOINT -> "T05swbreak:;";
            case INTERRUPTED -> "S02";
            case START_OF_HISTORY -> "T05replaylog:begin;";
            case WATCHPOINT -> {
                Debuggee.Watchpoint point = Objects.requireNonNull(stop.watchpoint());
                String kind = !point.onRead() ? "watch" : point.onWrite() ? "awatch" : "rwatch";
                yield "T05" + kind + ":" + Integer.toHexString(point.address()) + ";";
            }
            case FRAME_LIMIT -> {
                packets.print("The last frame of the run is complete.");
                yield "W00";
            }
            case ENDED -> ended(Objects.requireNonNull(debuggee.ending()));
        };
    }

    private String ended(MachineException ending) throws IOException {
        String message = String.valueOf(ending.getMessage());
        packets.print(message);
        if (ending.kind() == MachineException.Kind.EXIT) {
            return "W" + HEX.toHexDigits((byte) cpu.d(0));
        }
        debuggee.backTo(ending.pc());
        crashIsShown = true;
        // SIGILL, SIGFPE, SIGBUS or SIGSEGV.
        return message.contains("illegal")
                ? "S04"
                : message.contains("by zero") ? "S08" : message.contains("address error") ? "S0a" : "S0b";
    }

    private String query(String packet) throws IOException {
        if (packet.startsWith("qSupported")) {
            return "PacketSize=" + Integer.toHexString(Packets.MOST_BYTES)
                    + ";QStartNoAckMode+;qXfer:features:read+;swbreak+;ReverseStep+;ReverseContinue+";
        } else if (packet.startsWith(FEATURES)) {
            String[] range = packet.substring(FEATURES.length()).split(",", -1);
            String rest = Descriptions.target().substring(number(range[0]));
            return rest.length() > number(range[1]) ? "m" + rest.substring(0, number(range[1])) : "l" + rest;
        } else if (packet.equals("qOffsets")) {
            return Descriptions.offsets(debuggee.monitor.symbols());
        } else if (packet.startsWith("qRcmd,")) {
            String command = new String(HEX.parseHex(packet.substring(6)), StandardCharsets.UTF_8);
            packets.print(Descriptions.monitor(command.strip(), debuggee.monitor));
            return "OK";
        }
        return packet.equals("QStartNoAckMode") || packet.startsWith("vKill")
                ? "OK"
                : packet.startsWith("qAttached") ? "1" : "";
    }
}
