//go:build !js

package cpp

import (
	"debug/elf"
	"debug/macho"
	"debug/pe"
	"strings"
)

// undefinedSymbols returns what an object file needs from elsewhere, by the names that the code would use.
func undefinedSymbols(object string) ([]string, error) {
	content := strings.NewReader(object)
	if file, err := elf.NewFile(content); err == nil {
		return undefinedOnLinux(file)
	}
	if file, err := macho.NewFile(content); err == nil {
		return undefinedOnMacOS(file), nil
	}
	file, err := pe.NewFile(content)
	if err != nil {
		return nil, err
	}
	return undefinedOnWindows(file), nil
}

func undefinedOnLinux(file *elf.File) (names []string, _ error) {
	symbols, err := file.Symbols()
	for _, s := range symbols {
		if s.Section == elf.SHN_UNDEF && s.Name != "" {
			names = append(names, s.Name)
		}
	}
	return names, err
}

func undefinedOnMacOS(file *macho.File) (names []string) {
	const noSection = 0
	for _, s := range file.Symtab.Syms {
		if s.Sect == noSection && s.Value == 0 {
			// The linker's names start with "_", and may end with a variant such as "$UNIX2003".
			name, _, _ := strings.Cut(s.Name, "$")
			names = append(names, strings.TrimPrefix(name, "_"))
		}
	}
	return names
}

func undefinedOnWindows(file *pe.File) (names []string) {
	const noSection, external = 0, 2
	for _, s := range file.Symbols {
		if s.SectionNumber != noSection || s.StorageClass != external {
			continue
		}
		name := s.Name
		if file.Machine == pe.IMAGE_FILE_MACHINE_I386 { // there too names start with "_"
			name = strings.TrimPrefix(name, "_")
		}
		name = strings.TrimPrefix(strings.TrimPrefix(name, "__imp_"), "_imp__") // it is in a DLL
		names = append(names, name)
	}
	return names
}
