import { isIP } from 'node:net';

/** Who an address stands for. One IPv6 subscriber holds a whole /64, and could otherwise take a new quota at will. */
export function networkOf(address: string): string {
  const mapped = /^::ffff:([\d.]+)$/i.exec(address)?.[1];
  if (mapped) return mapped;
  if (!address.includes(':')) return address.slice(0, 15);
  // Some proxies forward an address with its port.
  if (isIP(address) !== 6) return address.replace(/:\d+$/, '').slice(0, 47);
  const [head = [], tail = []] = address.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array.from({ length: 8 - head.length - tail.length }, () => '0'), ...tail];
  const prefix = groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16));
  return `${prefix.join(':')}::/64`;
}
