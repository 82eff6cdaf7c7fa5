package grapple

import "hackdeck/engine/rule"

// Become implements rule.DeviceTarget. The goal is to seize the system that the device's first part belongs to.
func (o *Opposition) Become(d rule.Device) string {
	const weaponSkill, secondsToCopy = 12, 2
	m := &o.Machines[0]
	m.Motive, m.Weapons, m.Sensors, m.Files = "", nil, nil, nil
	systems := make([]Subsystem, len(d.Parts))
	for i, p := range d.Parts {
		switch part := (Part{ID: i + 1, Name: p.Name}); p.Kind {
		case rule.MotorPart:
			m.Motive, systems[i] = p.Name, Motive
		case rule.SensorPart:
			m.Sensors, systems[i] = append(m.Sensors, part), Senses
		case rule.WeaponPart:
			weapon := Weapon{Part: part, Skill: weaponSkill}
			m.Weapons, systems[i] = append(m.Weapons, weapon), weapon.Subsystem()
		case rule.DataPart:
			m.Files, systems[i] = append(m.Files, File{Part: part, Seconds: secondsToCopy}), Memory
		}
	}
	return objective{machine: m.ID, kind: string(systems[0])}.String()
}
