// Package openapi checks request bodies against Discord's OpenAPI file. It is
// apart from the stand-in so that only tests link a schema validator.
package openapi

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

const resource = "urn:discord:openapi"

// Spec is a loaded OpenAPI file. Many servers may share one at the same time.
type Spec struct {
	mu       sync.Mutex
	compiler *jsonschema.Compiler
	schemas  map[string]*jsonschema.Schema
}

// Load reads the file. For an empty path it returns a nil Spec, whose Check
// accepts everything.
func Load(path string) (*Spec, error) {
	if path == "" {
		return nil, nil
	}
	raw, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("read Discord's OpenAPI file: %w", err)
	}
	compiler := jsonschema.NewCompiler()
	compiler.DefaultDraft(jsonschema.Draft2020)
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(raw))
	if err == nil {
		err = compiler.AddResource(resource, doc)
	}
	if err != nil {
		return nil, fmt.Errorf("parse %s: %w", path, err)
	}
	return &Spec{compiler: compiler, schemas: map[string]*jsonschema.Schema{}}, nil
}

// Check validates one request body. It fits standin.Options.Check.
func (s *Spec) Check(method, route string, body []byte) error {
	if s == nil {
		return nil
	}
	doc, err := jsonschema.UnmarshalJSON(bytes.NewReader(body))
	if err != nil {
		return err
	}
	schema, err := s.compile(pointer(method, route, doc))
	if err == nil {
		err = schema.Validate(doc)
	}
	if err != nil {
		return fmt.Errorf("OpenAPI: %w", err)
	}
	return nil
}

// pointer picks a callback's schema by its type, as the union's errors are too
// long to read.
func pointer(method, route string, doc any) string {
	const schemas = "/components/schemas/"
	if fields, ok := doc.(map[string]any); ok && strings.HasSuffix(route, "/callback") {
		switch kind, _ := fields["type"].(json.Number); kind {
		case "4", "5":
			return schemas + "CreateMessageInteractionCallbackRequest"
		case "6", "7":
			return schemas + "UpdateMessageInteractionCallbackRequest"
		case "8":
			return schemas + "ApplicationCommandAutocompleteCallbackRequest"
		case "9":
			return schemas + "ModalInteractionCallbackRequest"
		}
	}
	path := strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace(route)
	return "/paths/" + path + "/" + strings.ToLower(method) + "/requestBody/content/application~1json/schema"
}

func (s *Spec) compile(pointer string) (*jsonschema.Schema, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if schema := s.schemas[pointer]; schema != nil {
		return schema, nil
	}
	schema, err := s.compiler.Compile(resource + "#" + pointer)
	s.schemas[pointer] = schema
	return schema, err
}
