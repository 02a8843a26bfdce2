import type { Device } from '../device/device';
import type { Hold } from '../host/holds';
import { isGone, isNobody } from '../record/seating';
import { electorate, isCurrent, standingOffers, supportFor } from '../record/succession';
import type { HostingView } from './types';

export function hostingView({ ledger, signer, install }: Device, hold: Hold | null): HostingView {
  const { record } = ledger;
  const endorsements = ledger.find('endorse', record.rounds.length - 1).filter((one) => isCurrent(record, one));
  const { voters = [], needed = null } = electorate(record.rounds.at(-1)) ?? {};

  const guests = voters.filter((voter) => voter.key !== ledger.host && !isNobody(voter) && !isGone(record, voter));
  return {
    term: record.term,
    isElsewhere: record.host.key === signer.key && record.host.install !== install,
    pin: record.lineage.at(-1) ?? null,
    hold,
    split: ledger.split && { here: ledger.split.here, there: ledger.split.there },
    hasGoneOn: ledger.skip !== null && ledger.skip.verdict !== 'sure',
    needed,
    canElect: needed !== null && guests.length >= needed,
    mayEndorse: voters.some(({ key }) => key === signer.key),
    candidates: record.members
      .filter(({ key }) => standingOffers(ledger, key).length > 0)
      .map(({ key }) => {
        const support = supportFor(record, endorsements, key);
        return { key, support: support.length, isBacked: support.some((one) => one.signer === signer.key) };
      }),
  };
}
