// A plain dusk, lighter toward the bottom.
fn backdrop(p: vec2f) -> vec3f {
    return mix(vec3f(0.03, 0.035, 0.08), vec3f(0.08, 0.08, 0.16), saturate(p.y));
}
