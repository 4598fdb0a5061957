/** The path of an ellipse. */
export function oval(x: number, y: number, rx: number, ry: number = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;
}

type Ring = (x: number, y: number, rx: number, ry: number, count: number) => string;

/** An ellipse cut into arcs, each pulled outwards or inwards by a control point at `pull` times the radius. */
function ring(pull: (count: number) => number): Ring {
  return (x, y, rx, ry, count) => {
    const point = (step: number, reach: number): string => {
      const angle = (2 * Math.PI * step) / count;
      return `${(x + Math.sin(angle) * rx * reach).toFixed(1)} ${(y - Math.cos(angle) * ry * reach).toFixed(1)}`;
    };
    const arcs = Array.from(
      { length: count },
      (_, step) => `Q${point(step + 0.5, pull(count))} ${point(step + 1, 1)}`,
    );
    return `M${point(0, 1)}${arcs.join('')}Z`;
  };
}

/** The path of an ellipse with a scalloped edge: a cloud, foliage or curls. */
export const puff: Ring = ring((count) => 1 + 4 / count);

/** The path of an ellipse with a spiked edge: a mane or rays. */
export const burst: Ring = ring(() => 0.62);
