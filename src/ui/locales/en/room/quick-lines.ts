export const quickLines = {
  open: 'Lines',
  title: 'Quick lines',
  hint: 'Bots understand these lines, and everyone reads them in their own language. You may lie.',
  kinds: {
    suspect: 'I suspect…',
    trust: 'I trust…',
    why: 'Ask why…',
    role: 'I am…',
    checked: 'I checked…',
    plan: 'My plan…',
    pass: 'I pass…',
  },
  orWithReason: 'Or give a reason',
  who: 'Who?',
  back: 'Back',
  why: 'Why?',
  askWhy: (name: string) => `Why? Ask ${name}`,
};
