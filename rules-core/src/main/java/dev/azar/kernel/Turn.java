package dev.azar.kernel;

import static com.google.common.base.Preconditions.checkArgument;

import com.google.common.collect.ImmutableList;

/** Says who is to act, or how the match ended. */
public sealed interface Turn {
  /** Returns the turn in which just this seat is to act. */
  static Turn of(Seat seat) {
    return new ToAct(ImmutableList.of(seat));
  }

  /** Whether this seat may act now. */
  default boolean awaits(Seat seat) {
    return this instanceof ToAct toAct && toAct.seats().contains(seat);
  }

  /** These seats may act, in any order. */
  record ToAct(ImmutableList<Seat> seats) implements Turn {
    /** Checks that there is a seat. */
    public ToAct {
      checkArgument(!seats.isEmpty(), "an unfinished match needs a seat to act");
    }
  }

  /** The match has ended. */
  record Over(Outcome outcome) implements Turn {}
}
