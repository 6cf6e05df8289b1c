// Colyseus at its defaults, with a room that checks whose turn it is and stores nothing.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class Turns extends Room {
  seats = [];
  ply = 0;

  onCreate() {
    this.onMessage("move", (client, { ply, move }) => {
      if (ply !== this.ply || client.sessionId !== this.seats[ply % 2]) return;
      this.ply++;
      this.broadcast("moved", { ply, move });
    });
  }

  onJoin(client) {
    if (this.seats.length < 2) this.seats.push(client.sessionId);
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("turns", Turns);
await server.listen(Number(process.argv[2]), "127.0.0.1");
console.log(`Port ${transport.server.address().port} is open`);
