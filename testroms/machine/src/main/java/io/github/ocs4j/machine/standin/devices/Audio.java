package io.github.ocs4j.machine.standin.devices;

import static io.github.ocs4j.machine.standin.exec.Layout.IO_UNIT;

import io.github.ocs4j.core.StateCodec;
import io.github.ocs4j.core.Stateful;
import io.github.ocs4j.machine.standin.exec.Exec;
import io.github.ocs4j.machine.standin.exec.Guest;
import io.github.ocs4j.machine.standin.exec.Routine;
import java.util.List;
import java.util.stream.IntStream;

/** audio.device: it hands out channels, and passes each command to those that the request names. */
final class Audio implements Device, Stateful {
    private static final int ADCMD_FREE = 9;
    private static final int ADCMD_SETPREC = 10;
    private static final int ADCMD_FINISH = 11;
    private static final int ADCMD_PERVOL = 12;
    private static final int ADCMD_LOCK = 13;
    private static final int ADCMD_WAITCYCLE = 14;
    private static final int ADCMD_ALLOCATE = 32;
    private static final int ADIOERR_NOALLOCATION = -10;
    private static final int IOA_ALLOC_KEY = 32;
    private static final int ALL_CHANNELS = 15;

    private final Guest g;
    private final List<AudioChannel> channels;
    private int allocated;

    Audio(Exec exec) {
        g = exec.guest;
        channels = IntStream.range(0, 4)
                .mapToObj(number -> new AudioChannel(exec, number))
                .toList();
        exec.calls.routine(Routine.AUDIO, () -> channels.get(g.a(1) & 3).passBegan());
    }

    void reset() {
        allocated = 0;
        channels.forEach(AudioChannel::reset);
    }

    @Override
    public int open(int unit, int request) {
        return allocate(request);
    }

    @Override
    public void close(int request) {
        begin(request, ADCMD_FREE);
    }

    @Override
    public int begin(int request, int command) {
        int mask = g.get32(request + IO_UNIT) & ALL_CHANNELS;
        List<AudioChannel> named = IntStream.range(0, channels.size())
                .filter(number -> (mask >> number & 1) != 0)
                .mapToObj(channels::get)
                .toList();
        switch (command) {
            case ADCMD_ALLOCATE -> allocate(request);
            case ADCMD_LOCK -> {
                return PENDING;
            }
            case CMD_WRITE -> {
                named.stream().limit(1).forEach(channel -> channel.write(request));
                return named.isEmpty() ? ADIOERR_NOALLOCATION : PENDING;
            }
            case CMD_READ ->
                g.set32(
                        request + AudioChannel.IOA_DATA,
                        named.isEmpty() ? 0 : named.get(0).current());
            case ADCMD_PERVOL -> named.forEach(channel -> channel.setPeriodAndVolume(request));
            case ADCMD_FINISH -> named.forEach(AudioChannel::finish);
            case CMD_STOP, CMD_START -> named.forEach(channel -> channel.hold(command == CMD_STOP));
            case CMD_FLUSH -> named.forEach(AudioChannel::flush);
            case CMD_RESET, ADCMD_FREE -> {
                named.forEach(AudioChannel::flush);
                named.forEach(channel -> channel.hold(false));
                allocated &= command == ADCMD_FREE ? ~mask : ALL_CHANNELS;
            }
            case ADCMD_SETPREC, ADCMD_WAITCYCLE -> {}
            default -> {
                return Device.standard(command, IOERR_NOCMD);
            }
        }
        return 0;
    }

    @Override
    public void abort(int request) {
        channels.forEach(channel -> channel.remove(request));
    }

    /** Takes the first set of channels that is free, and if none is, steals the first set. */
    private int allocate(int request) {
        int sets = Math.max(0, Math.min(g.get32(request + AudioChannel.IOA_LENGTH), ALL_CHANNELS + 1));
        byte[] wanted = g.bytes(g.get32(request + AudioChannel.IOA_DATA), sets);
        int chosen = IntStream.range(0, sets)
                .map(i -> wanted[i])
                .filter(set -> (set & allocated) == 0)
                .findFirst()
                .orElse(sets == 0 ? 0 : wanted[0]);
        allocated |= chosen & ALL_CHANNELS;
        g.set16(request + IOA_ALLOC_KEY, 1);
        g.set32(request + IO_UNIT, chosen & ALL_CHANNELS);
        return 0;
    }

    @Override
    public void state(StateCodec codec) {
        allocated = codec.u8(allocated);
        for (int i = 0; i < channels.size(); i++) {
            channels.get(i).state(codec);
        }
    }
}
