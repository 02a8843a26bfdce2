// What people do to a running game besides playing it. All of it is done with the app's own buttons.
import { draw } from '../../src/engine/core';
import { ChaosPhone } from './chaos-phone';

const MAX_NEW_PHONES = 3;

const guestsOf = ({ members }) => members.filter(({ isOrganiser, dealer }) => !isOrganiser && !dealer);

function addPhone(world, side, name, keys) {
  const phone = Object.assign(new ChaosPhone(world, `${name} ${world.phones.length}`, keys), { side });
  world.phones.push(phone);
  return phone;
}

/** The host's keys in another browser, from a backup of any age. Half the time it starts with no network. */
function restoreBackup(world, host) {
  const backup = draw(world.dice, host.backups);
  const side = world.chance(0.5) ? -world.phones.length : host.side;
  const copy = addPhone(world, side, 'Restored', { seed: host.seed, install: `copy ${world.phones.length}` });
  Object.assign(copy, { kept: new Map(backup), wantsToHost: true, cutOffUntil: world.steps + world.dice.roll(15) });
  world.count('stale backups restored');
}

const hasRoomForPhone = (world) => world.phones.length < world.players + MAX_NEW_PHONES;

/** What befalls the device that hosts. */
export function hostUpsets(world, phone) {
  if (world.upset(0.02, 'jumps of the host’s clock')) phone.clockError += draw(world.dice, [-36e5, -3e4, 3e4, 36e5]);
  if (phone.isDealer) return;
  if (phone.backups.length === 0 || world.chance(0.05))
    phone.backups.push(phone.ledger.backbone().map(({ id, envelope }) => [id, envelope]));
  if (hasRoomForPhone(world) && world.upset(0.03)) restoreBackup(world, phone);
}

/** What the person with the controls does. Tells whether their phone is now busy with something. */
export function organiserUpsets(world, phone, view) {
  const { play } = view.stage;
  const [offer] = view.hosting.candidates;
  const watcher = guestsOf(view).find(({ seat }) => seat === null);
  const does = (command) => (phone.taps('asHost', command), true);

  if (hasRoomForPhone(world) && world.upset(0.025))
    addPhone(world, phone.side, 'Substitute', { secret: view.access.secret });
  if (view.dealer && world.upset(0.1)) return does((host) => host.appoint(draw(world.dice, guestsOf(view)).key));
  if (!view.dealer && view.dealerOffers.length > 0 && world.upset(0.05))
    return does((host) => host.letDeal(view.dealerOffers[0].key));
  if (offer && world.upset(0.15)) return does((host) => host.handHosting(offer.key));
  if (watcher && world.upset(0.1))
    return does((host) => host.handSeat(world.dice.roll(play.names.length), watcher.key));
  if (phone.ledger.record.removed.length === 0 && world.upset(0.01))
    return does((host) => host.remove(draw(world.dice, guestsOf(view)).key));
  return false;
}

/** People are quick to replace a host who doesn't answer. Tells whether the phone is now busy with something. */
export function guestUpsets(world, phone, { hosting, hostOnline }) {
  const does = (command) => (phone.taps('asHeir', command), true);
  const own = hosting.candidates.find(({ key }) => key === phone.key);
  const other = hosting.candidates.find(({ key, isBacked }) => key !== phone.key && !isBacked);
  if (hosting.isElsewhere) {
    if (!phone.wantsToHost && !world.upset(0.01)) return false;
    phone.wantsToHost = false;
    return does((heir) => heir.takeOver());
  }
  if (own && own.support >= hosting.needed && world.upset(0.7)) return does((heir) => heir.takeOver());
  if (other && hosting.mayEndorse && world.upset(0.7)) return does((heir) => heir.endorse(other.key));
  if (!own && world.upset(hostOnline ? 0.004 : 0.08)) return does((heir) => heir.endorse(phone.key));
  return false;
}
