/** An iCalendar file. Each entry is given as its lines, parted by "|", and is an event unless it begins otherwise. */
export const calendarOf = (...entries) =>
  [
    'BEGIN:VCALENDAR|VERSION:2.0',
    ...entries.map((lines) => (/^(?:BEGIN|X-WR|METHOD)/.test(lines) ? lines : `BEGIN:VEVENT|${lines}|END:VEVENT`)),
    'END:VCALENDAR|',
  ]
    .join('|')
    .replaceAll('|', '\r\n')
