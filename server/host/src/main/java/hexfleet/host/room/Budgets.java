package hexfleet.host.room;

import hexfleet.host.budget.MemoryBudget;
import hexfleet.host.budget.Scheduler;
import hexfleet.host.people.StorageAllowance;

/** What every cost is charged against. */
public record Budgets(Scheduler scheduler, MemoryBudget memory, StorageAllowance storage) {}
