package main

import "github.com/spf13/cobra"

func hearCommand() *cobra.Command { return &cobra.Command{Use: "hear"} }
