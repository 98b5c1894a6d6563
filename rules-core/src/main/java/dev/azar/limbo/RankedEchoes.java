package dev.azar.limbo;

import com.google.common.collect.ForwardingNavigableMap;
import com.google.common.collect.ImmutableSortedSet;
import java.util.Collection;
import java.util.Map;
import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;
import org.pcollections.PSortedMap;
import org.pcollections.PSortedSet;
import org.pcollections.TreePSet;

/**
 * One circle's Echoes by id, with an index of them in the order that an {@link EchoDraw} wants. To
 * everything else it is a plain map, so the index is in no save and no fingerprint. Only {@link
 * #plus} keeps the index; the other changes return a plain map, which {@link #of} indexes again.
 */
@SuppressWarnings("deprecation") // It inherits put and putAll, which throw as in any PSortedMap.
final class RankedEchoes extends ForwardingNavigableMap<Long, Echo>
    implements PSortedMap<Long, Echo> {
  private final PSortedMap<Long, Echo> byId;
  private final PSortedSet<Echo> favouritesFirst;

  private RankedEchoes(PSortedMap<Long, Echo> byId, PSortedSet<Echo> favouritesFirst) {
    this.byId = byId;
    this.favouritesFirst = favouritesFirst;
  }

  /** These Echoes with their index, which is built unless they have it. */
  static RankedEchoes of(PSortedMap<Long, Echo> byId) {
    return byId instanceof RankedEchoes ranked
        ? ranked
        : new RankedEchoes(
            byId,
            TreePSet.fromSortedSet(
                ImmutableSortedSet.copyOf(EchoDraw.FAVOURITES_FIRST, byId.values())));
  }

  Iterable<Echo> favouritesFirst() {
    return favouritesFirst;
  }

  @Override
  public RankedEchoes plus(Long id, Echo echo) {
    Echo replaced = byId.get(id);
    PSortedSet<Echo> others = replaced == null ? favouritesFirst : favouritesFirst.minus(replaced);
    return new RankedEchoes(byId.plus(id, echo), others.plus(echo));
  }

  @Override
  protected NavigableMap<Long, Echo> delegate() {
    return byId;
  }

  @Override
  public PSortedMap<Long, Echo> plusAll(Map<? extends Long, ? extends Echo> echoes) {
    return byId.plusAll(echoes);
  }

  @Override
  public PSortedMap<Long, Echo> minus(Object id) {
    return byId.minus(id);
  }

  @Override
  public PSortedMap<Long, Echo> minusAll(Collection<?> ids) {
    return byId.minusAll(ids);
  }

  @Override
  public PSortedMap<Long, Echo> minusFirstEntry() {
    return byId.minusFirstEntry();
  }

  @Override
  public PSortedMap<Long, Echo> minusLastEntry() {
    return byId.minusLastEntry();
  }

  @Override
  public PSortedSet<Long> keySet() {
    return byId.keySet();
  }

  @Override
  public PSortedSet<Long> navigableKeySet() {
    return byId.navigableKeySet();
  }

  @Override
  public PSortedSet<Long> descendingKeySet() {
    return byId.descendingKeySet();
  }

  @Override
  public PSortedMap<Long, Echo> descendingMap() {
    return byId.descendingMap();
  }

  @Override
  public PSortedMap<Long, Echo> headMap(Long to) {
    return byId.headMap(to);
  }

  @Override
  public PSortedMap<Long, Echo> headMap(@Nullable Long to, boolean withTo) {
    return byId.headMap(to, withTo);
  }

  @Override
  public PSortedMap<Long, Echo> tailMap(Long from) {
    return byId.tailMap(from);
  }

  @Override
  public PSortedMap<Long, Echo> tailMap(@Nullable Long from, boolean withFrom) {
    return byId.tailMap(from, withFrom);
  }

  @Override
  public PSortedMap<Long, Echo> subMap(Long from, Long to) {
    return byId.subMap(from, to);
  }

  @Override
  public PSortedMap<Long, Echo> subMap(
      @Nullable Long from, boolean withFrom, @Nullable Long to, boolean withTo) {
    return byId.subMap(from, withFrom, to, withTo);
  }
}
