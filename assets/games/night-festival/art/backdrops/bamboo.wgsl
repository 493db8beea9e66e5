// Sprays of narrow leaves, one to a cell.
fn leaves(p: vec2f, blur: f32) -> f32 {
    let chance = hash(floor(p) + 3.0);
    var q = fract(p) - vec2f(0.5, 0.12);
    q.x = abs(q.x + 0.25 * (chance.x - 0.5) * q.y + 0.02 * wave(scene.time * 0.1 + chance.y) * q.y);
    let slant = select(select(vec2f(0.0, 1.0), vec2f(0.5, 0.866), q.x > q.y * 0.27), vec2f(0.88, 0.47), q.x > q.y * 1.05);
    let along = dot(q, slant) / (0.42 + 0.12 * chance.x);
    let off = abs(q.x * slant.y - q.y * slant.x);
    return inside(off - 0.2 * along * (1.0 - along) + 0.008, blur) * step(0.45, chance.y) * step(0.0, along);
}

// A bamboo grove in moonlit mist, drifting past.
fn backdrop(p: vec2f) -> vec3f {
    let pixel = scene.pixel;
    let moon = p - vec2f(-0.17, 0.2);
    let mist = vec3f(0.012, 0.04, 0.055) + vec3f(0.05, 0.12, 0.11) / (1.0 + dot(moon, moon) * 12.0);
    var colour = mist + vec3f(0.1, 0.12, 0.09) * inside(length(moon) - 0.085, 0.008);

    for (var layer = 1.0; layer < 3.5; layer += 1.0) {
        let count = 17.0 / (layer * 1.25 - 0.25);
        let lane = (p.x + scene.time * 0.0016 * layer * layer) * count + layer * 31.7;
        let chance = hash(vec2f(floor(lane), layer));
        let lean = (chance.y - 0.5) * 0.5 * (p.y - 0.5) + 0.04 * wave(scene.time * 0.06 + chance.x) * (1.0 - p.y);
        let joint = abs(fract(p.y * count * 0.62 + chance.x * 5.0) - 0.5) / (count * 0.62);
        let width = (0.08 + 0.05 * chance.x) * (1.0 + 0.16 * saturate(1.0 - joint * count * 22.0));
        let across = (fract(lane) - 0.36 - 0.28 * chance.x + lean) / width;
        let lit = saturate(0.45 - across * 0.55) * saturate(joint * count * 60.0);
        let stem = mix(mist * 0.8, vec3f(0.004, 0.016, 0.02), layer * 0.32) + mist * vec3f(0.25, 0.45, 0.25) * lit * lit * layer * 0.4;
        colour = mix(colour, stem, inside((abs(across) - 1.0) * width / count, pixel * (4.5 - layer)));
        let crown = leaves(vec2f(lane * 0.7, p.y * count * 0.7 + floor(lane * 0.7) * 0.37), pixel * count * 1.3);
        colour = mix(colour, mist * (0.85 - 0.2 * layer), crown * saturate((0.62 - p.y) * 5.0));
    }
    let slope = moon.x / (moon.y + 0.5);
    let shafts = saturate(wave(slope * 2.3 + scene.time * 0.01) * wave(slope * 3.7 - scene.time * 0.013));
    colour += vec3f(0.012, 0.028, 0.026) * shafts * saturate(moon.y * 5.0);
    let bank = p.y - 0.78 + 0.025 * wave(p.x * 1.4 + scene.time * 0.015) + 0.012 * wave(p.x * 3.1 - scene.time * 0.02);
    colour = mix(colour, vec3f(0.025, 0.062, 0.075), 0.75 * smoothstep(-0.08, 0.2, bank));
    colour += vec3f(0.07, 0.11, 0.02) * sky_lanterns(p * vec2f(1.6, 1.6)) * saturate(p.y * 2.0 - 0.6) * 0.7;
    return exposed(colour);
}
