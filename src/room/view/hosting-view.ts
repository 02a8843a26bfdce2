import type { Device } from '../device';
import { electorate, isCurrent, supportFor } from '../succession';
import type { HostingView } from './types';

export function hostingView({ ledger, signer, install }: Device): HostingView {
  const { record } = ledger;
  const endorsements = ledger.find('endorse', record.rounds.length - 1).filter((one) => isCurrent(record, one));
  const { voters = [], needed = null } = electorate(record.rounds.at(-1)) ?? {};

  return {
    term: record.term,
    isElsewhere: record.host.key === signer.key && record.host.install !== install,
    needed,
    mayEndorse: voters.some(({ key }) => key === signer.key),
    candidates: record.members
      .filter(({ key }) => endorsements.some((one) => one.signer === key && one.candidate === key))
      .map(({ key }) => {
        const support = supportFor(record, endorsements, key);
        return { key, support: support.length, isBacked: support.some((one) => one.signer === signer.key) };
      }),
  };
}
