import "./sign-in.css";

import { useMutation } from "@tanstack/react-query";
import { useState } from "react";

import { signIn } from "@/shell/session";
import { Button, Failure, Field, Wordmark } from "@/ui";

import { Roofline } from "./Roofline";

export function SignIn({ problem }: { problem?: string }) {
  const [key, setKey] = useState("");
  const attempt = useMutation({ mutationFn: signIn, gcTime: 0 });
  return (
    <main className="sign-in">
      <title>Sign in · Mansard</title>
      <div className="sign-in-cover">
        <Wordmark />
        <p className="display">Your agency’s agents, under one roof.</p>
        <Roofline />
      </div>
      <form
        className="sign-in-form stack"
        onSubmit={(event) => {
          event.preventDefault();
          attempt.mutate(key.trim());
        }}
      >
        <h1 className="display">Sign in</h1>
        <Field label="Access key">
          <input
            type="password"
            name="key"
            autoComplete="current-password"
            placeholder="mk_…"
            required
            value={key}
            onChange={(event) => setKey(event.target.value)}
          />
        </Field>
        {problem && !attempt.isPending && <Failure error={problem} />}
        <Button type="submit" variant="primary" busy={attempt.isPending}>
          Sign in
        </Button>
        <p className="note">
          No key yet? The server prints a sign-in link when it first starts, and an administrator can make more keys
          with <code>mansard keys</code>.
        </p>
      </form>
    </main>
  );
}
