import type { Gap, Ww2OptionalBridgingInput } from './inputs/actions';
import type { Referee, Rule } from './hooks';

export function checkContact(rule: Rule, distance: number, referee: Referee): void {
  if (distance === 0) return;
  const message = `The unit must touch the site, and is ${referee.length(distance)} from it.`;
  referee.object({ code: 'OUT_OF_RANGE', message, path: 'distance', rule });
}

export function checkSpan(rule: Rule, spans: readonly Gap[], site: Ww2OptionalBridgingInput, referee: Referee): void {
  const { over, distance, width, bridgeLength } = site;
  checkContact(rule, distance, referee);
  if (!spans.includes(over)) {
    referee.object({
      code: 'CANNOT_SPAN',
      message: `This bridge is only for ${spans.join(', ')}.`,
      path: 'over',
      rule,
    });
  }
  if (width === undefined || bridgeLength === undefined) {
    referee.warn('The bridge is taken to be long enough: give `width` and `bridgeLength` to have that checked.');
  } else if (width > bridgeLength) {
    const message = `A bridge of ${referee.length(bridgeLength)} cannot span ${referee.length(width)}.`;
    referee.object({ code: 'CANNOT_SPAN', message, path: 'width', rule });
  }
}
