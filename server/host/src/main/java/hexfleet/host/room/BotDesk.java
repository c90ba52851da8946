package hexfleet.host.room;

import hexfleet.rules.view.View;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Puts one room's questions to the bots, and brings their answers back to its thread. */
record BotDesk(Bots bots, Outbox outbox, Executor room) {
  /** A seat has one question out at a time, so a bot that never answers costs one thread. */
  void ask(Seat seat, View view, Consumer<Bots.Answer> answered) {
    if (seat.botIsLate) {
      outbox.whenDurable(() -> room.execute(() -> answered.accept(Bots.Answer.LATE)));
    } else if (!view.now().equals(seat.botAskedAt)) {
      seat.botAskedAt = view.now();
      String name = seat.bot.isEmpty() ? bots.standIn() : seat.bot;
      AtomicBoolean returned = new AtomicBoolean();
      Consumer<Bots.Answer> answering =
          answer ->
              room.execute(
                  () -> {
                    seat.botAskedAt = null;
                    seat.botIsLate = !returned.get();
                    answered.accept(answer);
                  });
      Runnable returning =
          () -> {
            returned.set(true);
            room.execute(() -> seat.botIsLate = false);
          };
      // Bots that are left to fight alone would otherwise fill the heap with unstored phases.
      outbox.whenDurable(
          () -> bots.ask(outbox.payer(), name, view, seat.index, answering, returning));
    }
  }
}
