// What only a game's moves can tell, for the few games that a list shows.

/** @typedef {HowPlayed & {save: Save}} PlayedGame */

/**
 * Returns the games whose moves are stored and can be read, by id.
 * @param {App} app
 * @param {{id: string}[]} games
 */
export async function playedGames({ engine, finished }, games) {
  const saves = (await Promise.all(games.map(({ id }) => finished.save(id)))).filter((save) => save !== undefined);
  const found = await engine.ask("how_played", { saves });
  return new Map(found.flatMap((how, index) => (how ? [[saves[index].id, { ...how, save: saves[index] }]] : [])));
}
