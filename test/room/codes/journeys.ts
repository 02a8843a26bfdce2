/** What messengers, mail and editors do to a text on its way. */
export const JOURNEYS = {
  'wrapped lines': (text) => text.replaceAll('\n', ' ').replace(/.{31}/g, '$&\n'),
  'lost line breaks': (text) => text.replaceAll('\n', ''),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'a BOM': (text) => `\ufeff${text}`,
  spaces: (text) => text.replace(/.{7}/g, '\t$& \u00a0'),
  'invisible breaks': (text) => text.replace(/.{20}/g, '$&\u200b\u00ad'),
  quoting: (text) => text.replace(/^/gm, '> > '),
  'a code block': (text) => `\`\`\`\n${text}\`\`\``,
  'soft breaks in mail': (text) => text.replace(/.{50}/g, '$&=\r\n'),
  'a change of case': (text) => text.toUpperCase(),
  'text around it': (text) => `Here is my Nightwood parcel: «${text.trim()}» — пока! 2 days left`,
  'Telegram split it': (text) => text.replace(/.{1,500}/gs, 'Аня К., [25.12.2026 18:04]\r\n$&\n\n'),
  'WhatsApp split it': (text) => text.replace(/.{1,500}/gs, '[18:04, 25/12/2026] Ann Lee: $&\n'),
};
