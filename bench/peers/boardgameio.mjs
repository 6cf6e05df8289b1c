// boardgame.io with its in-memory store, and a game that only takes turns.
import { Server } from "boardgame.io/dist/cjs/server.js";

const turns = {
  name: "turns",
  setup: () => ({ last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    move({ G }, move) {
      G.last = move;
    },
  },
};

const server = Server({ games: [turns], origins: [] });
await server.db.connect();
// Its own `run` listens on every network.
const http = server.app.listen(Number(process.argv[2]), "127.0.0.1", () => {
  console.log(`Port ${http.address().port} is open`);
});
