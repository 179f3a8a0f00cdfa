// The ten digits as pen strokes in a unit square, with y downwards. Model-drawn, from lines and arcs.

/** From one angle to another, in degrees, anticlockwise from the right. */
function arc(x, y, across, down, from, to) {
  const steps = Math.ceil(Math.abs(to - from) / 30);
  return Array.from({ length: steps + 1 }, (_, k) => {
    const angle = ((from + ((to - from) * k) / steps) * Math.PI) / 180;
    return [x + across * Math.cos(angle), y - down * Math.sin(angle)];
  });
}

/** Through x₀, y₀, x₁, y₁, … */
const line = (...values) => Array.from({ length: values.length / 2 }, (_, k) => values.slice(2 * k, 2 * k + 2));

export const handwriting = [
  [arc(0.5, 0.5, 0.32, 0.5, 90, 450)],
  [line(0.55, 0, 0.45, 1)],
  [[...arc(0.48, 0.26, 0.28, 0.26, 160, -40), ...line(0.15, 1, 0.9, 0.97)]],
  [[...arc(0.47, 0.24, 0.28, 0.24, 150, -90), ...arc(0.47, 0.74, 0.32, 0.26, 90, -150)]],
  [line(0.3, 0, 0.15, 0.58, 0.85, 0.55), line(0.72, 0, 0.66, 1)],
  [[...line(0.32, 0, 0.26, 0.44), ...arc(0.46, 0.69, 0.32, 0.31, 120, -150)], line(0.32, 0, 0.85, 0)],
  [[...arc(0.75, 0.7, 0.53, 0.7, 100, 180), ...arc(0.5, 0.74, 0.28, 0.26, 180, 520)]],
  [line(0.15, 0.03, 0.85, 0, 0.42, 1)],
  [
    [
      ...arc(0.52, 0.23, 0.25, 0.23, 30, 270),
      ...arc(0.48, 0.73, 0.27, 0.27, 90, -270),
      ...arc(0.52, 0.23, 0.25, 0.23, 270, 390),
    ],
  ],
  [[...arc(0.48, 0.26, 0.28, 0.26, 20, 380), ...line(0.62, 1)]],
];

/** Where on the pad a digit goes: its square's corner and side, as shares of the pad. */
export const placings = {
  large: { left: 0.06, top: 0.06, side: 0.88 },
  small: { left: 0.4, top: 0.4, side: 0.2 },
  "off-centre": { left: 0.57, top: 0.05, side: 0.4 },
};

export async function write(user, digit, { left, top, side } = placings.large) {
  const { x, y, width } = await user.control("digits.pad").boundingBox();
  const { mouse } = user.page;
  for (const stroke of handwriting[digit]) {
    const [start, ...rest] = stroke.map(([u, v]) => [x + width * (left + side * u), y + width * (top + side * v)]);
    await mouse.move(...start);
    await mouse.down();
    // Sent together, as a quick hand's moves arrive: many to a frame.
    await Promise.all(rest.map((place) => mouse.move(...place)));
    await mouse.up();
  }
  await user.settle();
}
