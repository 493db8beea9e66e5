// Straight up the stalks, which close in on the moon and turn as the flight climbs.
fn backdrop(p: vec2f) -> vec3f {
    let q = p - vec2f(0.0, 0.25);
    let radius = max(length(q), 0.001);
    let around = atan2(q.y, q.x) / TAU;
    let sky = vec3f(0.026, 0.024, 0.06) + vec3f(0.085, 0.075, 0.135) / (1.0 + radius * radius * 22.0);
    var colour = sky + vec3f(0.075, 0.07, 0.055) * inside(radius - 0.075, 0.006) + 0.16 * stars(p, scene.pixel);

    for (var layer = 1.0; layer < 3.5; layer += 1.0) {
        let count = 43.0 - 10.0 * layer;
        let lane = fract(around + scene.time * 0.002 * layer + layer * 0.3 + 0.012 * radius * (layer - 2.0)) * count;
        let chance = hash(vec2f(floor(lane), layer));
        let height = (4.6 - layer) / sqrt(radius) + scene.time * 0.9 + chance.x * 5.0;
        let joint = abs(fract(height) - 0.5);
        let grown = saturate((radius - 0.04 - 0.03 * layer - 0.07 * chance.y) * 6.0);
        let width = (0.07 + 0.04 * chance.x + 0.015 * layer) * (1.0 + 0.2 * saturate(1.0 - joint * 22.0)) * sqrt(grown);
        let off = fract(lane) - 0.42 - 0.16 * chance.y;
        let blur = scene.pixel * count / (TAU * radius) * 1.5;
        let lit = saturate(0.4 - 0.6 * off / (width + 0.001)) * saturate(joint * 45.0);
        let stem = mix(sky, vec3f(0.004, 0.012, 0.02), 0.3 + 0.22 * layer) + vec3f(0.012, 0.032, 0.028) * lit * lit * layer;
        // A pair of leaves springs from each joint, and slants toward the sky.
        let along = fract(height - 0.5) * 1.25;
        let leaf = abs(abs(off) - width - 0.24 * along) - 0.3 * along * (1.0 - along) + 0.01;
        let leafy = step(0.5, fract(floor(height - 0.5) * 0.382 + step(0.0, off) * 0.4)) * saturate(grown * 3.0);
        colour = mix(colour, mix(sky, stem, 0.8), inside(leaf, blur) * leafy);
        colour = mix(colour, stem, inside(abs(off) - width, blur) * saturate(grown * 9.0));
    }
    return exposed(colour);
}
