package dev.azar.voyage;

import com.google.common.primitives.Ints;
import dev.azar.kernel.Names;
import java.util.List;
import java.util.Optional;

/** The turn-based game's actions as commands of the live voyage. */
final class VoyageActions {
  private VoyageActions() {}

  /** A target that names nothing gives a command that the rules refuse. */
  static LiveVoyageCommand commandFor(
      VoyageAction action, LiveVoyage state, List<LiveVoyageView.Ware> wares) {
    String target = action.target();
    return switch (action.verb()) {
      case SAY -> new LiveVoyageCommand.Say(state.voyage().standing().turn(), target);
      case BYE -> new LiveVoyageCommand.Bye();
      case TALK -> new LiveVoyageCommand.Talk(target);
      case FINISH -> new LiveVoyageCommand.Finish(target);
      case TAKE -> new LiveVoyageCommand.Take(target);
      case DROP -> new LiveVoyageCommand.Drop(target);
      case CAST, FISH -> new LiveVoyageCommand.Cast();
      case BAIT ->
          new LiveVoyageCommand.UseBait(Optional.ofNullable(Ints.tryParse(target)).orElse(0));
      case SAIL -> new LiveVoyageCommand.Sail(target);
      case BUY ->
          wares.stream()
              .filter(ware -> Names.folded(ware.item()).equals(Names.folded(target)))
              .map(LiveVoyageView.Ware::buy)
              .findFirst()
              .orElse(new LiveVoyageCommand.Buy(target, 0));
    };
  }
}
