export interface Faces {
  readonly faces: readonly number[];
  /** Why they cannot be the handful that is owed. Having too few so far is no fault. */
  readonly fault?: string;
}

/** Reads `4 5 1`, and `451` too where no face has two digits. A D10 prints its 10 as 0. */
export function readFaces(text: string, count: number, sides: number): Faces {
  const written = (text.match(sides < 10 ? /\d/g : /\d+/g) ?? []).map(Number);
  const faces = written.map((face) => (face === 0 && sides === 10 ? 10 : face));
  const wrong = faces.find((face) => face < 1 || face > sides);
  if (/[^\d\s,.;]/.test(text)) return { faces, fault: 'Give the faces as numbers.' };
  if (wrong !== undefined) {
    const hint = sides < 4 ? ' Give the halved score.' : wrong > 9 ? ' Put a space between dice.' : '';
    return { faces, fault: `A D${sides} has no ${wrong}.${hint}` };
  }
  return {
    faces,
    fault: faces.length > count ? `That is ${faces.length} dice, and the roll has ${count}.` : undefined,
  };
}
