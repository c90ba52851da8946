import { useEffect, useState } from "preact/hooks";
import { lobbyRequest, useSite } from "../site/siteSession";
import { useAnswer } from "../site/useAnswer";
import { IconButton } from "../ui/IconButton";

/** One of the lobby's lists, with buttons to turn its pages. Only the first page is pushed. */
export function useListings(list: "openTables" | "liveBattles") {
  const site = useSite();
  const first = (list === "openTables" ? site.open : site.live).value;
  const pages = first?.total ? Math.ceil(first.total / first.pageSize) : 1;
  const [page, setPage] = useState(0);
  useEffect(() => setPage((shown) => Math.min(shown, pages - 1)), [pages]);
  const later = useAnswer(page ? lobbyRequest({ case: list, value: page }) : undefined, "listings");
  return {
    listings: (page ? later.answer : first)?.listings,
    problem: later.problem,
    total: first?.total ?? 0,
    pager: pages > 1 && (
      <div class="pager">
        <IconButton
          icon="left"
          label="Previous page"
          disabled={!page}
          press={() => setPage(page - 1)}
        />
        <span aria-live="polite">
          Page {page + 1} of {pages}
        </span>
        <IconButton
          icon="right"
          label="Next page"
          disabled={page + 1 >= pages}
          press={() => setPage(page + 1)}
        />
      </div>
    ),
  };
}
