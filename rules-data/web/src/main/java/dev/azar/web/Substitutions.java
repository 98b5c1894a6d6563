package dev.azar.web;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/**
 * Tells TeaVM to compile {@link WebPlatform} and {@link WebDigest} in the place of the kernel's.
 */
public final class Substitutions extends SimpleSubstitutionPolicy {
  @Override
  public void contribute(SubstitutionSink sink) {
    substitute(sink, "dev.azar.kernel.internal", "Platform");
    substitute(sink, "dev.azar.kernel", "Digest");
  }

  private static void substitute(SubstitutionSink sink, String inPackage, String name) {
    sink.selectClasses(named(inPackage + "." + name))
        .replacePackage(inPackage, Substitutions.class.getPackageName())
        .simpleNamePrefix("Web")
        .dontFallbackWhenNoSubstitution();
  }
}
