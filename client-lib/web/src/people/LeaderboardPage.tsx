import { me } from "../net/identity";
import { Awaited } from "../site/Section";
import { lobbyRequest } from "../site/siteSession";
import { useAnswer } from "../site/useAnswer";
import { useTitle } from "../ui/useTitle";
import { PlayerName } from "./PlayerName";
import "./people.css";

export function LeaderboardPage() {
  useTitle("Leaderboard");
  const { answer, problem } = useAnswer(
    lobbyRequest({ case: "leaderboard", value: {} }),
    "leaderboard",
  );
  const players = answer?.players;
  return (
    <main class="page narrow">
      <h1>Leaderboard</h1>
      <p class="dim">
        Ratings come from rated battles between registered players. One with a question mark is
        provisional, and ranks below the rest until more battles settle it.
      </p>
      {!players && <Awaited problem={problem} />}
      {players?.length === 0 && <p class="panel empty">Nobody has played a rated battle yet.</p>}
      {players && players.length > 0 && (
        <div class="panel listing leaderboard">
          <table>
            <thead>
              <tr>
                <th class="capitals">Rank</th>
                <th class="capitals">Captain</th>
                <th class="capitals">Rating</th>
              </tr>
            </thead>
            <tbody>
              {players.map((player, index) => (
                <tr key={player.id}>
                  <td>{index + 1}</td>
                  <td>
                    <PlayerName who={{ ...player, rating: 0 }} />{" "}
                    {player.id === me.value?.id && <span class="tag">You</span>}
                  </td>
                  <td>
                    {player.rating}
                    {player.provisional && "?"}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </main>
  );
}
