package io.github.ocs4j.machine.standin.exec;

import io.github.ocs4j.machine.board.Board;

/** The parts of exec, on which every other library is built. */
public final class Exec {
    public final Guest guest;
    public final Notes notes = new Notes();
    public final Calls calls;
    public final Lists lists;
    public final Heap heap;
    public final Libraries libraries;
    public final Scheduler scheduler;
    public final InterruptCalls interrupts;
    public final Signals signals;
    public final TaskCalls tasks;
    public final SupportCalls support;
    public final Crashes crashes;

    public Exec(Board board) {
        guest = new Guest(board);
        calls = new Calls(guest);
        lists = new Lists(guest, calls);
        heap = new Heap(guest, calls, lists, notes);
        libraries = new Libraries(guest, calls, lists, heap, notes);
        scheduler = new Scheduler(guest, lists);
        interrupts = new InterruptCalls(guest, calls, lists, heap, scheduler);
        signals = new Signals(guest, calls, lists, heap, interrupts, scheduler);
        tasks = new TaskCalls(guest, calls, lists, heap, signals, scheduler);
        support = new SupportCalls(guest, calls, heap, scheduler);
        crashes = new Crashes(guest, calls, notes);
        new Semaphores(guest, calls, lists, scheduler);
    }
}
