package hexfleet.host.room;

import hexfleet.host.content.Library;
import hexfleet.host.people.Chat;
import hexfleet.host.store.PlayTime;
import hexfleet.host.store.Store;
import hexfleet.host.wire.Outlet;
import java.time.InstantSource;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * What rooms run on.
 *
 * @param networkThreads gives each new room one, for its tasks that are cheap
 * @param library the ships that are for sale
 */
public record Services(
    Outlet outlet,
    Store store,
    Supplier<Executor> networkThreads,
    Budgets budgets,
    Bots bots,
    Library library,
    Chat chat,
    InstantSource clock,
    PlayTime playTime) {}
