package dev.azar.kernel;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.function.Supplier;

/** Ends the check of a match or a run at the first broken law. It never leaves the kernel. */
final class BrokenLawException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final Law law;
  private final String detail;

  BrokenLawException(Law law, String detail) {
    super(detail, null, false, false);
    this.law = law;
    this.detail = detail;
  }

  static void unless(boolean holds, Law law, Supplier<String> detail) {
    if (!holds) {
      throw new BrokenLawException(law, detail.get());
    }
  }

  static boolean same(Object one, Object other) {
    return Fingerprint.of(one).equals(Fingerprint.of(other));
  }

  WorldViolation inWorldAfter(List<World.Timed<String>> commands) {
    return new WorldViolation(law, detail, ImmutableList.copyOf(commands));
  }

  Violation after(List<Played> actions) {
    return new Violation(law, detail, ImmutableList.copyOf(actions));
  }
}
