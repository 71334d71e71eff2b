const DAY = 24 * 60 * 60 * 1000;

export function daysBetween(from: string, to: string): number {
  return (timeOf(to) - timeOf(from)) / DAY;
}

/** A date, perhaps with a time, perhaps with an offset. Any other text gives `NaN`. */
function timeOf(text: string): number {
  const [, date, clock = "00:00", zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?)(Z|[+-]\d\d(?::?\d\d)?)?)?$/i.exec(
      text,
    ) ?? [];
  if (date === undefined) return NaN;
  const [hours, minutes, seconds = "00", fraction = ""] = clock.split(/[:.,]/);
  const inFull = `${date}T${hours}:${minutes}:${seconds}.${fraction.padEnd(3, "0").slice(0, 3)}Z`;
  const local = new Date(inFull);
  // A day or an hour that does not exist comes back as another.
  if (Number.isNaN(local.getTime()) || local.toISOString() !== inFull) return NaN;
  const [zoneHours = 0, zoneMinutes = 0] = (zone.match(/\d\d/g) ?? []).map(Number);
  if (zoneHours > 23 || zoneMinutes > 59) return NaN;
  return (
    local.getTime() - (zone.startsWith("-") ? -1 : 1) * (zoneHours * 60 + zoneMinutes) * 60_000
  );
}
