package dev.azar.sim.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.azar.data.InputFile;
import dev.azar.data.Options;
import dev.azar.data.Registry;
import dev.azar.data.WorldPlugin;
import dev.azar.data.pack.Packs;
import dev.azar.data.voyage.internal.LiveVoyagePlugin;
import dev.azar.kernel.Rng;
import dev.azar.kernel.Step;
import dev.azar.kernel.World;
import dev.azar.kernel.WorldControls;
import dev.azar.voyage.LiveVoyage;
import dev.azar.voyage.LiveVoyageCommand;
import dev.azar.voyage.LiveVoyageEvent;
import dev.azar.voyage.LiveVoyagePack;
import dev.azar.voyage.LiveVoyageSetup;
import dev.azar.voyage.LiveVoyageWorld;
import dev.azar.voyage.PlayerKind;
import dev.azar.voyage.SimulatedPlayer;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays each embedded world to its end in Spanish, and looks for any English in what is shown. */
class SpanishWorldsTest {
  private static final int SAMPLED = 1_000;
  private static final long HOUR = 3_600_000;

  private final SpanishReader spanish = new SpanishReader();

  @Test
  void everyWorldHasATestOfItsEndHere() {
    assertThat(SpanishReader.embedded(Registry.worlds()))
        .containsExactlyInAnyOrder("dial", "live", "limbo", "lobby", "voyage");
  }

  @ParameterizedTest
  @ValueSource(strings = {"limbo", "lobby", "voyage"})
  void aWorldIsRunOnGoodAndBadCommands(String name) {
    start(Registry.world(name)).sample();

    spanish.assertNoEnglish(Registry.world(name), Registry.game("purgatory-duel"));
  }

  @ParameterizedTest
  @CsvSource({"dial, La pelea ha terminado.", "live, La partida ha terminado."})
  void aWorldOfOneFightOrMatchIsRunToItsEnd(String name, String ending) {
    start(Registry.world(name)).sample();

    assertThat(spanish.allThatWasRead()).contains(ending);
    spanish.assertNoEnglish(Registry.world(name));
  }

  @Test
  void aRunOfLimboIsTypedFromItsFirstNodeToDeath() {
    Run<?, ?, ?> limbo = start(Registry.world("limbo"));
    limbo.type("como Ana seguir", "como Ana morir Cuidado con el escalón", "seguir", "bajar");
    limbo.type("buscar Eco", "agradecer 0", "buscar Alma en Pena", "adoptar", "buscar Coliseo");
    limbo.type("cola");
    limbo.waitFor("Un espectro se ofrece");
    limbo.type("espectro", "tipos", "1", "cambiar 2");
    limbo.waitFor("el combate");
    limbo.type("morir Hasta aquí", "reescribir Hasta otra", "clasificación");

    assertThat(spanish.allThatWasRead())
        .contains(
            "un Eco.",
            "se une a ti.",
            "Se acabó el tiempo: usar ",
            "acaba en muerte.",
            "«Hasta otra»")
        .doesNotContain("no existe esa acción", "no es una de tus acciones");
    spanish.assertNoEnglish(Registry.world("limbo"));
  }

  @Test
  void aRoomOfTheLobbyIsTypedFromItsOpeningToItsClose() {
    Run<?, ?, ?> lobby = start(Registry.world("lobby"));
    lobby.type("decir hola");
    lobby.waitFor("se sienta.");
    lobby.type("empezar", "reglas", "pista");
    until(() -> spanish.allThatWasRead().contains("Ganas "), () -> lobby.type("auto"));
    lobby.waitFor("Se cierra la sala.");
    lobby.type("clasificación");

    assertThat(spanish.allThatWasRead()).contains("Tú: «hola»", "En otra mesa termina ");
    spanish.assertNoEnglish(Registry.world("lobby"), Registry.game("purgatory-duel"));
  }

  @Test
  void theVoyageIsPlayedToItsLastQuest() {
    LiveVoyagePlugin plugin = new LiveVoyagePlugin();
    LiveVoyagePack pack = Packs.standard(plugin.packType());
    LiveVoyageWorld world = plugin.world(pack);
    WorldControls<LiveVoyage, LiveVoyageCommand> controls = world.byHand(spanish).orElseThrow();
    PlayerKind keenest = pack.players().get(pack.players().size() - 1);
    SimulatedPlayer player =
        new SimulatedPlayer(
            world.machine(),
            keenest,
            world.start(new LiveVoyageSetup("Ana", 1), Rng.of(1)),
            Rng.of(1),
            (at, command, step) -> {
              // There are tens of thousands of presses, and they are all told alike.
              step.events().stream()
                  .filter(event -> !(event instanceof LiveVoyageEvent.Fought) || at % 64 == 0)
                  .forEach(event -> spanish.reads(world.tell(event, spanish)));
              if (at % 2048 == 0 || command instanceof LiveVoyageCommand.Finish) {
                look(controls, step.state(), at);
              }
            });

    until(
        () -> player.state().voyage().log().done().size() == 44,
        () -> player.play(player.state().nowMillis(), player.state().nowMillis() + HOUR));
    look(controls, player.state(), player.state().nowMillis());
    spanish.reads(controls.help());
    spanish.reads(controls.read(player.state(), "clasificaciones", HOUR).text());

    assertThat(spanish.allThatWasRead())
        .contains("44 de 44 misiones.", "¡Ha picado!", "Suerte: ", "Más peces:\n    1. ", "===");
    spanish.assertNoEnglish(plugin);
  }

  private void look(
      WorldControls<LiveVoyage, LiveVoyageCommand> controls, LiveVoyage state, long now) {
    spanish.reads(controls.draw(state, now));
    spanish.reads(controls.read(state, "probabilidades", now).text());
    spanish.reads(controls.choices(state));
    controls
        .frame(state, now)
        .ifPresent(
            frame -> {
              spanish.reads(frame.line());
              frame.key().ifPresent(key -> spanish.reads(key.hint()));
            });
  }

  private static void until(BooleanSupplier done, Runnable step) {
    for (int tries = 0; tries < 500 && !done.getAsBoolean(); tries++) {
      step.run();
    }
    assertThat(done.getAsBoolean()).as("the end was reached").isTrue();
  }

  private <P, O, U> Run<?, ?, ?> start(WorldPlugin<P, O, U> plugin) {
    P pack = Packs.standard(plugin.packType());
    return start(
        plugin.world(pack),
        plugin.setup(pack, Options.bind(plugin.options(), Map.of(), InputFile::named), Rng.of(1)));
  }

  private <U, S, C, E> Run<S, C, E> start(World<U, S, C, E> world, U setup) {
    return new Run<>(world, world.start(setup, Rng.of(1)));
  }

  /** A world, and a Spanish reader at its keyboard. */
  private final class Run<S, C, E> {
    private final World<?, S, C, E> world;
    private S state;
    private long now;

    Run(World<?, S, C, E> world, S start) {
      this.world = world;
      this.state = start;
    }

    void sample() {
      for (int i = 0; i < SAMPLED; i++) {
        World.Timed<C> next = world.sample(state, now, Rng.of(2).fork(i));
        send(next.command(), next.atMillis())
            .forEach(event -> spanish.reads(world.tell(event, spanish)));
      }
    }

    void type(String... lines) {
      for (String line : lines) {
        WorldControls.Reply<C> reply = controls().read(state, line, now);
        spanish.reads(reply.text());
        reply.commands().forEach(command -> show(command, now));
      }
    }

    void waitFor(String news) {
      until(
          () -> spanish.allThatWasRead().contains(news),
          () -> show(world.tick(), world.machine().nextWake(state).orElseThrow()));
    }

    private void show(C command, long at) {
      S before = state;
      List<E> events = send(command, at);
      spanish.reads(world.narrate(before, events, state, spanish));
      spanish.reads(List.of(controls().help(), controls().draw(state, now)));
      spanish.reads(controls().choices(state));
    }

    private List<E> send(C command, long at) {
      Step<S, E> step = world.machine().step(state, command, at);
      if (step instanceof Step.Refused<S, E> refused) {
        spanish.reads(spanish.refusal(refused));
        return List.of();
      }
      state = step.orThrow().state();
      now = at;
      return step.orThrow().events();
    }

    private WorldControls<S, C> controls() {
      return world.byHand(spanish).orElseThrow();
    }
  }
}
