import { isIPv4 } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Who an address stands for. One IPv6 subscriber holds a whole /64, and could otherwise take a new quota at will. */
export function networkOf(forwarded = ''): string {
  if (isIPv4(forwarded)) return forwarded;
  // Some proxies forward an address with its port.
  const written = forwarded.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(written)) return 'unknown';
  const address = ipaddr.process(written);
  if (!(address instanceof ipaddr.IPv6)) return address.toString();
  return `${address.parts
    .slice(0, 4)
    .map((part) => part.toString(16))
    .join(':')}::/64`;
}
