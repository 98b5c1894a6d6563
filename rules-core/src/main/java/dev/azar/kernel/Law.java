package dev.azar.kernel;

/** What every game must obey. {@link Laws} checks them. */
public enum Law {
  DETERMINISM("the same seed and actions give the same states and events"),
  IMMUTABILITY("a step leaves its input unchanged"),
  LEGALITY("every listed action is accepted, and any other is refused"),
  PROGRESS("an unfinished match has a legal action"),
  SAVING("saving and loading at any step equals never having stopped"),
  SECRECY("a secret changes nothing that a seat which may not know it can see"),
  SIMULTANEITY("the order in which simultaneous choices arrive changes nothing");

  private final String statement;

  Law(String statement) {
    this.statement = statement;
  }

  /** The law in words. */
  public String statement() {
    return statement;
  }
}
