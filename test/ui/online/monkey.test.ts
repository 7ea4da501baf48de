import { expect, it } from 'vitest';
import { Lobby } from '../../../src/play/lobby/lobby.ts';
import { accountEntry } from '../../../src/ui/online/account.ts';
import { lobbyEntry } from '../../../src/ui/online/lobby.ts';
import { memberOf } from '../../../src/ui/seating.ts';
import { testServices } from '../../support/app.ts';
import { hastyThinker, runMonkey } from '../../support/monkey.ts';

const EVENTS = Number(process.env.MONKEY_EVENTS ?? 800);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Turn clocks run out often, as each event is this much later than the last. */
const MS_AN_EVENT = 1000;

it('survives two monkeys in one lobby', async () => {
  const thinker = hastyThinker();
  const shared = testServices({ thinker, folders: null });
  const { store } = shared;
  let now = 0;
  const timers = new Set();
  const after = (ms, action) => {
    const timer = { at: now + ms, action };
    timers.add(timer);
    return () => timers.delete(timer);
  };
  const lobby = new Lobby({
    clock: { now: () => now, after },
    thinker,
    drawSeed: () => 7,
    begin: store.games.begin,
  });
  const servicesFor = (index) => {
    const player = store.players.forKey(`key${index}`, 'monkey').value;
    const account = accountEntry(player, {
      kilobytes: 1,
      link: (code) => store.players.link(player.id, code),
    });
    // Several lobby entries make it likely that both are there at once.
    const menuEntries = [account, ...new Array(12).fill(lobbyEntry(lobby))];
    const services = { ...shared, lobby, playerId: player.id, menuEntries };
    lobby.depart(player.id);
    lobby.arrive(memberOf(services));
    return services;
  };
  const onEvent = () => {
    now += MS_AN_EVENT;
    for (const timer of timers) if (timer.at <= now && timers.delete(timer)) timer.action();
  };
  const visits = await runMonkey({ seed: SEED, events: EVENTS, servicesFor, onEvent });
  expect([...visits.keys()]).toEqual(expect.arrayContaining(['LobbyPage']));

  // With everyone gone, every table must clear itself away.
  for (const { id } of lobby.members) lobby.depart(id);
  for (let event = 0; event < 100; event++) onEvent();
  expect([lobby.tables, timers.size]).toEqual([[], 0]);
});
