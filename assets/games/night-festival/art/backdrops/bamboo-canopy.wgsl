// A spray of three leaves to a cell, each spray pointing its own way. It gives their cover, and 1 on the moonlit side of a rib.
fn sprays(p: vec2f, blur: f32) -> vec2f {
    let grid = vec2f(p.x, p.y + floor(p.x) * 0.41);
    let chance = hash(floor(grid) % 128.0);
    let turn = chance.x + 0.012 * wave(scene.time * 0.2 + chance.y);
    let way = normalize(vec2f(wave(turn), wave(turn + 0.25)));
    let cell = fract(grid) - 0.5;
    let twig = vec2f(cell.x * way.y - cell.y * way.x, dot(cell, way) + 0.2);
    // The side leaves spring from further down the twig, and one before the other.
    let is_side = abs(twig.x) > 0.02 + twig.y * 0.24;
    let q = vec2f(abs(twig.x), twig.y + select(0.0, 0.13 + 0.07 * sign(twig.x), is_side));
    let slant = select(vec2f(0.0, 1.0), vec2f(0.56, 0.828), is_side);
    let along = dot(q, slant) / 0.68;
    let off = q.x * slant.y - q.y * slant.x;
    let cover = inside(abs(off) - 0.28 * along * (1.0 - along) + 0.008, blur) * step(0.0, along) * step(0.08, chance.y);
    return vec2f(cover, step(0.0, off));
}

// The grove from above: the wedding's road winds by, under three heights of leaves.
fn backdrop(p: vec2f) -> vec3f {
    let y = p.y - scene.time * 0.07;
    let aside = p.x - 0.13 * wave(y * 0.55);
    let tread = fract(y * 20.0);
    let road = inside(abs(aside) - 0.06, 0.006) * (0.45 + 0.55 * tread) * saturate((1.0 - tread) * 9.0);
    // Lamps stand in pairs along it, and only their pools of light show.
    let lamp = vec2f(abs(aside) - 0.085, (fract(y * 3.0) - 0.5) / 3.0);
    let pool = saturate(1.0 - length(lamp) * 7.0);
    var colour = vec3f(0.012, 0.016, 0.04) + vec3f(0.036, 0.04, 0.066) * road + AMBER * pool * pool * (0.07 + 0.08 * road);

    for (var layer = 1.0; layer < 3.5; layer += 1.0) {
        let count = 14.0 - 3.2 * layer;
        let q = vec2f(p.x + layer * 7.3, p.y - scene.time * (0.06 + 0.022 * layer * layer));
        let leaf = sprays(q * count, scene.pixel * count * layer * 1.2);
        let tone = vec3f(0.01, 0.026, 0.044) + vec3f(0.004, 0.014, 0.012) * layer * (0.6 + leaf.y * 0.7);
        colour = mix(colour * 0.92, tone, leaf.x * saturate(abs(aside) * 14.0 - 0.8 + 0.4 * (layer - 1.0)));
    }
    let veil = wave(p.y * 0.9 - scene.time * 0.2 + 0.2 * wave(p.x * 0.9 + scene.time * 0.03));
    return exposed(colour + vec3f(0.008, 0.01, 0.02) * (1.0 + veil));
}
