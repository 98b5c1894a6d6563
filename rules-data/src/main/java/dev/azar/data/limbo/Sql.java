package dev.azar.data.limbo;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Statements on a host's connection, for code that can throw no checked exception. */
record Sql(Connection connection) {
  interface RowReader<T> {
    T read(ResultSet row) throws SQLException;
  }

  /** Carries a driver's exception through the rules, to {@link #transaction}. */
  private static final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final SQLException failure;

    Failure(SQLException failure) {
      super(failure);
      this.failure = failure;
    }
  }

  /** Does all of the work or none. Within the host's own transaction it commits nothing. */
  <T> T transaction(Supplier<T> work) throws SQLException {
    boolean own = connection.getAutoCommit();
    connection.setAutoCommit(false);
    try {
      Savepoint start = connection.setSavepoint();
      T result;
      try {
        result = work.get();
        connection.releaseSavepoint(start);
        if (own) {
          connection.commit();
        }
      } catch (SQLException | RuntimeException | Error e) {
        undo(own, start, e);
        throw e;
      }
      return result;
    } catch (Failure e) {
      throw e.failure;
    } finally {
      connection.setAutoCommit(own);
    }
  }

  <T> List<T> query(String select, RowReader<T> reader, Object... values) {
    try (PreparedStatement statement = connection.prepareStatement(select)) {
      bind(statement, values);
      List<T> found = new ArrayList<>();
      try (ResultSet rows = statement.executeQuery()) {
        while (rows.next()) {
          found.add(reader.read(rows));
        }
      }
      return found;
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  void update(String change, Object... values) {
    try (PreparedStatement statement = connection.prepareStatement(change)) {
      bind(statement, values);
      statement.executeUpdate();
    } catch (SQLException e) {
      throw new Failure(e);
    }
  }

  private void undo(boolean own, Savepoint start, Throwable cause) {
    try {
      if (own) {
        connection.rollback();
      } else {
        connection.rollback(start);
      }
    } catch (SQLException e) {
      cause.addSuppressed(e);
    }
  }

  private static void bind(PreparedStatement statement, Object... values) throws SQLException {
    for (int i = 0; i < values.length; i++) {
      statement.setObject(i + 1, values[i]);
    }
  }
}
